// A program cut up, to be put in order.
import { range } from '../../core/lists';
import { linesOf } from '../exercises/printing';

const MOST_PIECES = 12;

/** A line each, unless that would be too many. */
export function piecesOf(code: string): string[] {
  const lines = linesOf(code);
  const count = Math.min(lines.length, MOST_PIECES);
  const cut = (place: number): number => Math.round((place * lines.length) / count);
  return range(0, count - 1).map((place) => lines.slice(cut(place), cut(place + 1)).join('\n'));
}

export function programFrom(pieces: string[], order: number[]): string {
  return order.map((place) => `${pieces[place]}\n`).join('');
}
