import { makeDrop, parseDrop } from '../rules/notation';
import type { Drop, Position } from '../rules/position';
import BOOK from './book.json' with { type: 'json' };
import { horizonOf, type Mark, type Verdict } from './verdict';

/** The book holds only the left half of the board. */
function facingLeft({ setup, last }: Position, { column, size }: Drop): Drop {
  const mirrored = last !== null && last.column > Math.ceil(setup.board / 2);
  return { column: mirrored ? setup.board + 1 - column : column, size };
}

/** Names an opening of at most one drop, such as "6x8" or "6x8 37". */
export function bookKey(position: Position): string | undefined {
  const { setup, last, hands } = position;
  if (hands.mugs.length < setup.pieces) return undefined;
  const name = `${setup.board}x${setup.pieces}`;
  return last
    ? `${name} ${makeDrop(facingLeft(position, { column: last.column, size: last.piece.size }))}`
    : name;
}

/** Proven best drops, for the openings that a slow phone could not prove in time. An entry reads "draw 31 42" or "win5 37". */
export function bookMarks(position: Position): Mark[] {
  const entries: Partial<Record<string, string>> = BOOK;
  const [worth = '', ...drops] = entries[bookKey(position) ?? '']?.split(' ') ?? [];
  const verdict: Verdict =
    worth === 'draw'
      ? { value: 'draw', moves: horizonOf(position), proven: true }
      : { value: 'win', moves: Number(worth.slice(3)), proven: true };
  return drops.map((text) => ({ drop: facingLeft(position, parseDrop(text)!), verdict }));
}
