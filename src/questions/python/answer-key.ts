import type { Level } from './exercise';
import digits from './recorded/statements.json' with { type: 'json' };

export interface Keyed {
  /** Saves and links name it, so it is never reused and its answer never changes. */
  id: number;
  difficulty: Level;
  isTrue: boolean;
}

/** A digit for each statement, which is twice its level, plus one if it is true: the front page carries no more than that. */
export const ANSWER_KEY: Keyed[] = Array.from(digits, (digit, index) => ({
  id: index + 1,
  difficulty: (Number(digit) >> 1) as Level,
  isTrue: Number(digit) % 2 === 1,
}));
