import { range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { makeDrop, parseDrop } from '../rules/notation';
import { type Drop, isSymmetric, mirrored, type Position, type Setup } from '../rules/position';
import { chooseDrop } from './choose';
import { Solver } from './solver';
import { horizonOf, type Mark, type Verdict } from './verdict';

/**
 * Proven moves for one set-up, by the drops so far. An entry is "draw 31 42", "win5 37", or "safe 48" where it is
 * known only that the move does not lose.
 */
export type Book = Partial<Record<string, string>>;

/** Smaller games are proven in a moment. */
export const FEWEST_BOOKED_PIECES = 6;

export function bookName({ board, pieces }: Setup): string {
  return `${board}x${pieces}`;
}

/** The drops that led here, if there were at most two. */
function openingOf({ setup, hands, columns, last }: Position): Drop[] | undefined {
  if (hands.cups.length < setup.pieces - 1) return undefined;
  if (!last) return [];
  const latest = { column: last.column, size: last.piece.size };
  if (last.piece.side === 'cups') return [latest];
  const column = 1 + columns.findIndex((stack) => stack.some(({ side }) => side === 'cups')) || last.column;
  return [{ column, size: range(1, setup.pieces).find((size) => !hands.cups.includes(size))! }, latest];
}

/** A book holds each opening once, facing left. `turned` carries a drop between the board and the book. */
export function placeInBook(position: Position): { key: string; turned: (drop: Drop) => Drop } | undefined {
  const opening = openingOf(position);
  if (!opening) return undefined;
  const spelt = (turn: (drop: Drop) => Drop): string => opening.map(turn).map(makeDrop).join(' ');
  const [same, flipped] = [(drop: Drop): Drop => drop, (drop: Drop): Drop => mirrored(position.setup, drop)];
  const turned = spelt(flipped) < spelt(same) ? flipped : same;
  return { key: spelt(turned), turned };
}

export function bookMarks(book: Book, position: Position): Mark[] {
  const place = placeInBook(position);
  const [worth = '', ...words] = (place && book[place.key])?.split(' ') ?? [];
  const verdict: Verdict = worth.startsWith('win')
    ? { value: 'win', moves: Number(worth.slice(3)), proven: true }
    : { value: 'draw', moves: horizonOf(position), proven: worth === 'draw' };
  const drops = words.map((word) => place!.turned(parseDrop(word)!));
  return [
    ...drops,
    ...(isSymmetric(position) ? drops.map((drop) => mirrored(position.setup, drop)) : []),
  ].map((drop) => ({ drop, verdict }));
}

export function masterDrop(book: Book, position: Position, solver: Solver, random: Random): Mark {
  const marks = bookMarks(book, position);
  return marks.length > 0 ? random.pick(marks) : chooseDrop(position, 'master', solver, random);
}
