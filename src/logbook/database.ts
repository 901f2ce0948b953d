// The logbook's layout in IndexedDB; docs/formats.md describes it.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Day } from '../core/days';
import { groupBy } from '../core/lists';
import {
  type Answered,
  asideKey,
  countsOf,
  type Entry,
  type GameRecord,
  type Kind,
  type Listing,
  listingsOf,
  readRecord,
} from './rules/kind';
import { addToTally, familyOf, mergeCopy, type Tally } from './rules/merge';

/** The lists, counts and answers follow from the record, which is all that a backup holds. */
export interface Row {
  key: string;
  record: unknown;
  lists: [kind: string, ...Listing][];
  counts?: string[];
  answers?: Answered[];
}

/** What the logbook keeps besides games. */
export interface Notes {
  /** Changes with each erasure, which is how a tab that missed one finds out. */
  era?: string;
  settings?: unknown;
  /** A hash of each version 1 save that has been copied in and left where an old tab expects it. */
  copied?: Record<string, number>;
  /** The record that each of those became. */
  converted?: Record<string, GameRecord>;
  /** Whether a newer release's records are waiting among what is set aside. */
  waiting?: boolean;
  /** The day on which there was first something to lose. */
  since?: Day;
  askedToPersist?: boolean;
  toldAboutSafari?: boolean;
}

interface Layout extends DBSchema {
  games: { key: string; value: Row; indexes: { lists: (string | number)[] } };
  tallies: { key: string; value: Tally };
  aside: { key: string; value: string };
  notes: { key: 'notes'; value: Notes };
}

export type Database = IDBPDatabase<Layout>;

export const WITH_ANSWERS = 'with answers';

/** Without it the browser may take its time to reach the disk. */
export const DURABLY = { durability: 'strict' } as const;

export function openDatabase(name: string, onClosed: () => void): Promise<Database> {
  return openDB<Layout>(name, 1, {
    upgrade: (database) => {
      database
        .createObjectStore('games', { keyPath: 'key' })
        .createIndex('lists', 'lists', { multiEntry: true });
      for (const store of ['tallies', 'aside', 'notes'] as const) database.createObjectStore(store);
    },
    // A newer release is waiting to change the layout.
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      onClosed();
    },
    terminated: onClosed,
  });
}

export function isNewerLayout(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'VersionError';
}

export function keysBetween(firstPrefix: string, lastPrefix = firstPrefix): IDBKeyRange {
  return IDBKeyRange.bound(firstPrefix, `${lastPrefix}\uffff`);
}

export function rowsIn(database: Database, kind: string, list: string, limit?: number): Promise<Row[]> {
  // An array sorts after every number.
  return database.getAllFromIndex('games', 'lists', IDBKeyRange.bound([kind, list], [kind, list, []]), limit);
}

export interface Merged<R extends GameRecord> {
  before: Entry<R>[];
  after: Entry<R>[];
}

/**
 * The one way that a game is written. It merges records, sorted by family, with their stored copies and
 * keeps the tally in step, in one transaction. Nothing from before an erasure is written after it.
 */
export async function mergeRows<R extends GameRecord>(
  database: Database,
  era: string | undefined,
  kind: Kind<R>,
  records: R[],
): Promise<Merged<R>[] | 'erased'> {
  const transaction = database.transaction(['games', 'tallies', 'notes'], 'readwrite', DURABLY);
  const [games, tallies] = [transaction.objectStore('games'), transaction.objectStore('tallies')];

  async function merge(): Promise<Merged<R>[] | 'erased'> {
    const [notes, tally = {}, rows] = await Promise.all([
      transaction.objectStore('notes').get('notes'),
      tallies.get(kind.name),
      games.getAll(keysBetween(familyOf(records[0]!), familyOf(records.at(-1)!))),
    ]);
    if ((notes?.era ?? '') !== era) return 'erased';

    const stored = groupBy(rows, ({ key }) => key.replace(/\d+$/, ''));
    const written: Row[] = [];
    let counted = false;
    const merged = [...groupBy(records, familyOf)].map(([family, arrivals]) => {
      const here = stored.get(family) ?? [];
      const before = here.flatMap(({ key, record: data }) => {
        const record = readRecord([kind], data);
        return typeof record === 'string' ? [] : [{ key, record }];
      });
      const reserved = here.map(({ key }) => key);
      const after = arrivals.reduce((copies, record) => mergeCopy(kind, copies, record, reserved), before);
      for (const { key, record } of after.filter((copy) => !before.includes(copy))) {
        const filing = kind.file(record);
        const replaced = here.find((row) => row.key === key)?.counts;
        addToTally(tally, replaced, -1);
        const counts = countsOf(filing);
        addToTally(tally, counts);
        counted ||= Boolean(replaced ?? counts);
        const answers = kind.answers?.(record) ?? [];
        const lists = listingsOf(filing, record).map((listing): Row['lists'][number] => [
          kind.name,
          ...listing,
        ]);
        if (answers.length > 0) lists.push([kind.name, WITH_ANSWERS, -record.playedAt]);
        written.push({ key, record, lists, counts, answers });
      }
      return { before, after };
    });
    await Promise.all(written.map(async (row) => games.put(row)));
    if (counted) await tallies.put(tally, kind.name);
    return merged;
  }

  // A write that fails half way must not leave the rest to commit.
  const merging = merge().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([merging, transaction.done]))[0];
}

/** Takes out a row that passes the test, and keeps its text if asked to. */
export async function removeRow(
  database: Database,
  key: string,
  test: (record: unknown) => boolean,
  keep: boolean,
): Promise<void> {
  const transaction = database.transaction(['games', 'tallies', 'aside'], 'readwrite', DURABLY);
  const [games, tallies] = [transaction.objectStore('games'), transaction.objectStore('tallies')];
  const kind = key.split('/')[0]!;

  async function remove(): Promise<void> {
    const [row, tally] = await Promise.all([games.get(key), tallies.get(kind)]);
    if (!row || !test(row.record)) return;
    const text = JSON.stringify(row.record ?? null);
    if (tally) addToTally(tally, row.counts, -1);
    await Promise.all([
      keep && transaction.objectStore('aside').put(text, asideKey(kind, text)),
      tally && tallies.put(tally, kind),
      games.delete(key),
    ]);
  }
  await Promise.all([remove(), transaction.done]);
}

export async function changeNotes(database: Database, change: (notes: Notes) => Notes): Promise<void> {
  const { store, done } = database.transaction('notes', 'readwrite', DURABLY);
  await Promise.all([store.get('notes').then((notes) => store.put(change(notes ?? {}), 'notes')), done]);
}
