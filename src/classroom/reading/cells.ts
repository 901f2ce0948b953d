import type { Problem } from '../../core/result';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** Why it cannot be used, whatever it says. */
  flaw?: Problem;
  /** The columns that a spreadsheet holds as dates. */
  dates?: number[];
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}
