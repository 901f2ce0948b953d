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
  parse: (text: string, state: State) => Move | undefined,
  apply: (state: State, move: Move) => { state: State } | Refusal,
): State[] | undefined {
  const states = [first];
  for (const text of splitMoves(moves)) {
    const move = parse(text, states.at(-1)!);
    const next = move === undefined ? undefined : apply(states.at(-1)!, move);
    if (!next || isRefusal(next)) return undefined;
    states.push(next.state);
  }
  return states;
}

/** For an upgrade: each word as it is now written, given the state that it was played in. Damaged moves stay as they are. */
export function rewriteMoves<State, Move>(
  first: State,
  moves: string,
  rewrite: (text: string, state: State) => string,
  parse: (text: string) => Move | undefined,
  apply: (state: State, move: Move) => { state: State } | Refusal,
): { moves: string; end?: State } {
  const words: string[] = [];
  const parseRewritten = (text: string, state: State): Move | undefined => {
    words.push(rewrite(text, state));
    return parse(words.at(-1)!);
  };
  const end = replayMoves(first, moves, parseRewritten, apply)?.at(-1);
  return { moves: end ? words.join(' ') : moves, end };
}
