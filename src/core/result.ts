/** Why a rule turned a move down. A game's narration has the words for each code. */
export interface Refusal<Code extends string = string> {
  refusal: Code;
}

export function isRefusal<T extends object>(result: T): result is Extract<T, Refusal> {
  return 'refusal' in result;
}

/** What a rule gives for a move that it allows. */
export interface Played<State, Event> {
  state: State;
  events: Event[];
}

/** What is wrong with a name, a link or a file, in words fit to show the player. */
export interface Problem {
  problem: string;
}

export function isProblem(result: object): result is Problem {
  return 'problem' in result;
}
