// What may be waiting in localStorage to be brought into a logbook.
import { hash } from '../core/hash';
import { settingsKey } from '../platform/person';
import { storedSettings } from '../platform/settings';
import { keysUnder, readText, removeText, writeText } from '../platform/web-storage';
import type { Logbook } from './logbook';

/** Where version 1 kept its games, which were all the first person's. Everyone's settings are kept so too. */
export function savesPrefix(person: string): string {
  return `${person}:`;
}

/** Moves that a closing page had not yet written. Unlike IndexedDB, localStorage takes them at once. */
export function journalPrefix(person: string): string {
  return `${person}.journal.`;
}

export function keysOf(person: string): string[] {
  return [...keysUnder(savesPrefix(person)), ...keysUnder(journalPrefix(person))];
}

export interface Leftover {
  key: string;
  text: string;
}

export function findLeftovers(person: string): Leftover[] {
  return keysOf(person)
    .filter((key) => key !== settingsKey(person) || !storedSettings(person))
    .map((key) => ({ key, text: readText(key) ?? '' }));
}

let journalled: string[] = [];

/** Replaces this page's journal with whatever is unwritten now. */
export function writeJournal({ person, outbox, connection: { erasure } }: Logbook): void {
  const entries = [...outbox.parcels.values()]
    .flatMap(({ contents, isStillInPlace }) => (isStillInPlace ? [] : contents))
    .map((record) => JSON.stringify({ erasure, record }))
    .map((text) => ({ key: journalPrefix(person) + hash(text).toString(36), text }));
  for (const key of journalled) removeText(key);
  for (const { key, text } of entries) writeText(key, text);
  journalled = entries.map(({ key }) => key);
}
