import type { CrossingRecord } from './record';

export function addressOfCrossing({ day, puzzle }: Pick<CrossingRecord, 'day' | 'puzzle'>): string {
  return day ? `/daily?date=${day}&p=${puzzle}` : `/quicksand?p=${puzzle}`;
}
