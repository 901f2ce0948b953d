// The people whose links to a puzzle have been opened here.
import { parseName } from '../../../core/name';
import { isProblem } from '../../../core/result';
import type { CrossingRecord } from './record';
import type { Solve } from './solve';
import { parseSolveCode } from './solve-code';

const MOST_FRIENDS = 5;

/** As a link has it. The name may be empty. */
export interface Sender {
  name: string;
  code: string;
}

export interface Friend {
  /** Fit to show. */
  name: string;
  code: string;
  solve: Solve;
}

type Kept = NonNullable<CrossingRecord['friends']>;

type Keeper = Pick<CrossingRecord, 'friends'>;

function keptIn(records: Keeper[]): [code: string, Kept[string]][] {
  return records
    .flatMap(({ friends = {} }) => Object.entries(friends))
    .toSorted(([, a], [, b]) => b.turn - a.turn);
}

function shownName(typed: string): string {
  const parsed = parseName(typed, true);
  return isProblem(parsed) ? 'Anon' : parsed.name;
}

/** The latest few, latest first, from all the records of one puzzle. Namesakes are numbered as they came. */
export function friendsIn(records: Keeper[], puzzle: string): Friend[] {
  const friends = [...new Map(keptIn(records))]
    .flatMap(([code, { name }]) => {
      const solve = parseSolveCode(code, puzzle, name);
      return solve ? [{ name: shownName(name), code, solve }] : [];
    })
    .slice(0, MOST_FRIENDS);
  return friends.map((friend, index) => {
    const earlier = friends.slice(index + 1).filter(({ name }) => name === friend.name).length;
    return earlier === 0 ? friend : { ...friend, name: `${friend.name} ${earlier + 1}` };
  });
}

/** The note that makes the sender the latest of the puzzle's friends. It only adds, so that copies merge. */
export function noteOf({ name, code }: Sender, record: CrossingRecord, records: CrossingRecord[]): Kept {
  return { ...record.friends, [code]: { name, turn: (keptIn(records)[0]?.[1].turn ?? 0) + 1 } };
}
