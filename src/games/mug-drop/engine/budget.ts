import type { Setup } from '../rules/position';

/** 32 MB. */
export const TABLE_BITS = 22;

/** A laptop searches about four million positions a second. */
export const BUDGETS = { move: 4_000_000, review: 60_000_000, pondering: 40_000_000 };

/** Whether its whole proof is small enough for every move to be proven, however long that takes. */
export function isProvable({ board, pieces }: Setup): boolean {
  return pieces < 8 || board <= (pieces === 8 ? 7 : 5);
}
