import { isRefusal, type Refusal } from './result';

/** Records keep their moves as words with spaces between. */
export function splitMoves(moves: string): string[] {
  return moves === '' ? [] : moves.split(' ');
}

export function appendMove(moves: string, move: string): string {
  return moves === '' ? move : `${moves} ${move}`;
}

/** Whether the second list is the first, or carries it on. */
export function beginsMoves(start: string, moves: string): boolean {
  return start === '' || `${moves} `.startsWith(`${start} `);
}

/** Every state from the first to the last, or undefined if a move is unreadable or against the rules. */
export function replayMoves<State, Move>(
  first: State,
  moves: string,
  parse: (text: string) => Move | undefined,
  apply: (state: State, move: Move) => { state: State } | Refusal,
): State[] | undefined {
  const states = [first];
  for (const text of splitMoves(moves)) {
    const move = parse(text);
    const next = move === undefined ? undefined : apply(states.at(-1)!, move);
    if (!next || isRefusal(next)) return undefined;
    states.push(next.state);
  }
  return states;
}
