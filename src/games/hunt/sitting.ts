// The hunts that this tab has seen finished since its last farewell.
import { splitMoves } from '../../core/move-list';
import type { Game } from '../../island/rules/game';
import { Reader } from '../../logbook/reader';
import { recall, remember } from '../../platform/tab-memory';
import { HUNTS, replay } from './rules/record';

const LONGEST_SITTING = 25;

export function addToSitting(key: string): void {
  const keys = new Set([...splitMoves(recall('sitting')), key]);
  remember('sitting', [...keys].slice(-LONGEST_SITTING).join(' '));
}

export async function gamesOfSitting(): Promise<Game[]> {
  const entries = await Promise.all(splitMoves(recall('sitting')).map((key) => new Reader().get(HUNTS, key)));
  return entries.flatMap((entry) => (entry && replay(entry.record)?.at(-1)) ?? []);
}

export function endSitting(): void {
  remember('sitting', '');
}
