// For games that have one scored try, and any number of others.
import type { GameRecord } from './kind';

export interface Scorable extends GameRecord {
  /** It counts towards no total and no streak. */
  practice?: true;
  result?: unknown;
}

/** A try that is under way can be made practice. One that was finished as a scored try stays scored. */
export function settlePractice(first: Scorable, second: Scorable): Pick<Scorable, 'practice'> {
  return { practice: first.result ? first.practice && second.practice : (first.practice ?? second.practice) };
}
