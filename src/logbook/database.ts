// A logbook's layout in IndexedDB; docs/formats.md describes it.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Day } from '../core/days';
import type { Answered, Listing } from './rules/kind';
import type { Tally } from './rules/tally';

/** The version of the stores, and of all that is derived from records. Raising it has that rebuilt. */
export const LAYOUT = 3;

/** The lists, counts and answers follow from the record, which is all that a backup holds. */
export interface Row {
  key: string;
  record: unknown;
  lists: [kind: string, ...Listing][];
  counts?: string[];
  answers?: Answered[];
  /** Only a row of today's layout is in the tallies and the log. */
  layout?: number;
}

export interface DocumentRow {
  key: string;
  /** With hashes in place of its large texts. */
  doc: unknown;
  large: string[];
}

/** What the logbook keeps besides games and documents. */
export interface Notes {
  /** The id of the last erasure, which is how a tab that missed one finds out. */
  erasure?: string;
  settings?: unknown;
  /** Whether rows of an earlier layout are still to be filed again. */
  isRefiling?: boolean;
  /** Of the pupils who once shared this logbook, the one whose it is. Empty if none. */
  ownPupil?: string;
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
  answers: { key: string; value: string };
  documents: { key: string; value: DocumentRow; indexes: { large: string } };
  large: { key: string; value: string };
  aside: { key: string; value: string };
  notes: { key: 'notes'; value: Notes };
}

export type Database = IDBPDatabase<Layout>;
export type Store = StoreNames<Layout>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Layout,
  Store[],
  Mode
>;

/** Nothing here takes longer with a longer history. The rows are filed again afterwards, a batch at a time. */
async function changeLayout(
  database: Database,
  from: number,
  transaction: Transaction<'versionchange'>,
): Promise<void> {
  if (from < 1) {
    database
      .createObjectStore('games', { keyPath: 'key' })
      .createIndex('lists', 'lists', { multiEntry: true });
    for (const store of ['tallies', 'aside', 'notes'] as const) database.createObjectStore(store);
  }
  if (from < 2) {
    database
      .createObjectStore('documents', { keyPath: 'key' })
      .createIndex('large', 'large', { multiEntry: true });
    for (const store of ['answers', 'large'] as const) database.createObjectStore(store);
  }
  if (from === 0) return;
  const notes = transaction.objectStore('notes');
  const {
    era,
    copied: _,
    converted: __,
    ...kept
  } = ((await notes.get('notes')) ?? {}) as Record<string, string>;
  await notes.put({ erasure: era, ...kept, isRefiling: true }, 'notes');
  for (const store of ['tallies', 'answers'] as const) await transaction.objectStore(store).clear();
}

export function openDatabase(name: string, onCreated: () => void, onClosed: () => void): Promise<Database> {
  return openDB<Layout>(name, LAYOUT, {
    upgrade: (database, from, _to, transaction) => {
      if (from === 0) onCreated();
      // A failure aborts the upgrade, and is reported by the opening.
      transaction.done.catch(() => undefined);
      changeLayout(database, from, transaction).catch(() => transaction.error ?? transaction.abort());
    },
    // A newer release is waiting to change the layout.
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      onClosed();
    },
    terminated: onClosed,
  });
}

export function keysBetween(firstPrefix: string, lastPrefix = firstPrefix): IDBKeyRange {
  return IDBKeyRange.bound(firstPrefix, `${lastPrefix}\uffff`);
}

/** What one store holds, by key. */
export async function entriesIn<Name extends 'tallies' | 'answers' | 'large' | 'aside'>(
  database: Database,
  name: Name,
  range?: IDBKeyRange,
): Promise<[key: string, value: Layout[Name]['value']][]> {
  const { store } = database.transaction(name);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => [key, values[index]!]);
}
