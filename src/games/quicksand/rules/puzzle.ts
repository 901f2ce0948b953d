import type { Placed } from './notes';
import { EVERYWHERE, has, LANDING, only } from './squares';

export const GRADES = ['easy', 'medium', 'hard', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

/** A grade needs this many deductions of this width, and has none wider. */
export const DEMANDS: Record<Grade, { width: number; count: number }> = {
  easy: { width: 1, count: 1 },
  medium: { width: 2, count: 4 },
  hard: { width: 3, count: 2 },
  fiendish: { width: 3, count: 4 },
};

export interface Puzzle {
  grade: Grade;
  sand: number;
  treasure: number;
  /** In the order of their squares. A square may have none. */
  notes: Placed[];
}

/** What is known of some squares. */
export interface Known {
  sand: number;
  firm: number;
}

export const AT_LANDING: Known = { sand: 0, firm: only(LANDING) };

export function unknownIn({ sand, firm }: Known): number {
  return EVERYWHERE & ~sand & ~firm;
}

export function knowing(known: Known, more: Known): Known {
  return { sand: known.sand | more.sand, firm: known.firm | more.firm };
}

/** All that the player has been told. Whatever judges, hints or draws is given this, and not the puzzle. */
export interface Sight {
  opened: number;
  notes: Placed[];
}

export function sightOf({ notes }: Pick<Puzzle, 'notes'>, opened: number): Sight {
  return { opened, notes: notes.filter(({ at }) => has(opened, at)) };
}
