import { hash } from '../core/hash';
import { SETTINGS_KEY, storedSettings } from '../platform/settings';
import { keysUnder, readText, removeText, writeText } from '../platform/web-storage';
import type { Notes } from './database';
import { logbook } from './logbook';
import type { GameRecord } from './rules/kind';
// What may be waiting in localStorage to be brought into the logbook.

export const VERSION_1_PREFIX = 'fogbound:';

/** Moves that a closing page had not yet written. Unlike IndexedDB, localStorage takes them at once. */
export const JOURNAL_PREFIX = 'fogbound.journal.';

export interface Leftover {
  key: string;
  text: string;
}

export function findLeftovers(): Leftover[] {
  return [...keysUnder(VERSION_1_PREFIX), ...keysUnder(JOURNAL_PREFIX)]
    .filter((key) => key !== SETTINGS_KEY || !storedSettings())
    .map((key) => ({ key, text: readText(key) ?? '' }));
}

export function notYetCopied(leftovers: Leftover[], notes?: Notes): Leftover[] {
  return leftovers.filter(({ key, text }) => notes?.copied?.[key] !== hash(text));
}

/** Records that are still in their old place, and so need no journal. */
export const stillInPlace = new WeakSet<GameRecord>();

let journalled: string[] = [];

/** Replaces this page's journal with whatever is unwritten now. */
export function writeJournal(): void {
  const entries = logbook
    .unwritten()
    .filter((record) => !stillInPlace.has(record))
    .map((record) => JSON.stringify({ era: logbook.era, record }))
    .map((text) => ({ key: JOURNAL_PREFIX + hash(text).toString(36), text }));
  for (const key of journalled) removeText(key);
  for (const { key, text } of entries) writeText(key, text);
  journalled = entries.map(({ key }) => key);
}
