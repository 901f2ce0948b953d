import { lowerNotice, raiseNotice } from '../platform/notices';
import { pause, withinTime } from '../platform/timing';
import {
  changeNotes,
  type Database,
  isNewerLayout,
  keysBetween,
  mergeRows,
  type Notes,
  openDatabase,
  removeRow,
  type Row,
  rowsIn,
  WITH_ANSWERS,
} from './database';
import { type Answered, countsOf, type Entry, type GameRecord, type Kind, readRecord } from './rules/kind';
import { addToTally, familyOf, listWith, mergeCopy, type Tally } from './rules/merge';

/** `saved` is this tab's own play, `changed` anyone else's, and `imported` a backup's. */
export type Change = 'saved' | 'changed' | 'imported' | 'erased';

interface Held {
  kind: Kind;
  copies: Entry[];
}

const RETRY_MS = 2000;
const LONGEST_OPENING_MS = 5000;

/**
 * Every game on this device. What cannot be written is held in memory, where reads and backups still
 * find it, and is written as soon as it can be.
 */
export class Logbook {
  readonly name: string;
  /** Empty until the first erasure, and undefined until the database has been opened. */
  era: string | undefined;
  /** Reads wait for this, so that nothing is shown while older saves are being brought in. */
  settled: Promise<unknown> = Promise.resolve();
  private connection: Promise<Database> | undefined;

  private readonly held = new Map<string, Held>();
  private writing: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<(change: Change, isOwn: boolean) => void>();

  constructor(name: string) {
    this.name = name;
  }

  /** `isOwn` is false for what another tab did. */
  subscribe(listener: (change: Change, isOwn: boolean) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(change: Change, isOwn = true): void {
    if (change === 'erased') this.held.clear();
    for (const listener of this.listeners) listener(change, isOwn);
  }

  /** Rejects where storage is blocked. */
  open(): Promise<Database> {
    const forget = (): void => (this.connection = undefined);
    this.connection ??= (async () => {
      const database = await openDatabase(this.name, forget);
      this.era ??= (await database.get('notes', 'notes'))?.era ?? '';
      return database;
    })().catch((error: unknown) => {
      forget();
      raiseNotice(isNewerLayout(error) ? 'newer' : 'unsaved');
      throw error;
    });
    return withinTime(this.connection, LONGEST_OPENING_MS);
  }

  /** Undefined where storage is blocked, and so holds nothing. It rejects where it is only slow, or a newer release's. */
  openUnlessBlocked(): Promise<Database | undefined> {
    return this.open().catch((error: unknown) => {
      if (this.connection || this.era !== undefined || isNewerLayout(error)) throw error;
      return undefined;
    });
  }

  /** For what play can do without: gives undefined if storage is blocked or full. */
  attempt<T>(act: (database: Database) => Promise<T>): Promise<T | undefined> {
    return this.open()
      .then(act)
      .catch(() => undefined);
  }

  notes(): Promise<Notes | undefined> {
    return this.attempt(async (database) => (await database.get('notes', 'notes')) ?? {});
  }

  note(change: Notes): Promise<void> {
    return this.attempt((database) => changeNotes(database, (notes) => ({ ...notes, ...change })));
  }

  /** Finds out what other tabs have done. */
  async catchUp(): Promise<void> {
    const notes = await this.notes();
    if (!notes) return;
    const { era = '' } = notes;
    const erased = era !== this.era;
    this.era = era;
    this.tell(erased ? 'erased' : 'changed', false);
  }

  save<R extends GameRecord>(kind: Kind<R>, entry: Entry<R>): void {
    this.hold(kind, entry);
    // The move is drawn first.
    this.writing = this.writing.then(() => pause());
    void this.flush();
  }

  hold<R extends GameRecord>(kind: Kind<R>, entry: Entry<R>): void {
    const family = familyOf(entry.record);
    const copies = this.held.get(family)?.copies;
    this.held.set(family, {
      kind,
      copies: copies ? mergeCopy<GameRecord>(kind, copies, entry.record) : [entry],
    });
  }

  unwritten(): GameRecord[] {
    return [...this.held.values()].flatMap(({ copies }) => copies.map(({ record }) => record));
  }

  /** Whether everything is now on the disk. */
  flush(): Promise<boolean> {
    const written = this.writing.then(() => this.writeHeld());
    this.writing = written;
    return written;
  }

  private async writeHeld(): Promise<boolean> {
    clearTimeout(this.retry);
    if (this.held.size === 0) return true;
    try {
      const database = await this.open();
      for (const [family, held] of this.held) {
        const records = held.copies.map(({ record }) => record);
        const merged = await mergeRows(database, this.era, held.kind, records);
        if (merged === 'erased') {
          await this.catchUp();
          break;
        }
        if (this.held.get(family) === held) this.held.delete(family);
        const asGiven = held.copies.every(({ key, record }) =>
          merged[0]!.after.some((copy) => copy.key === key && copy.record === record),
        );
        this.tell(asGiven ? 'saved' : 'changed');
      }
      lowerNotice('unsaved');
      return true;
    } catch {
      raiseNotice('unsaved');
      this.retry = setTimeout(() => void this.flush(), RETRY_MS);
      this.tell('saved');
      return false;
    }
  }

  /** Throws a record away, unless some tab has carried it on. */
  async discard<R extends GameRecord>(kind: Kind<R>, { key, record }: Entry<R>): Promise<void> {
    await this.writing;
    this.held.delete(familyOf(record));
    const isUnplayed = (data: unknown): boolean => {
      const stored = readRecord([kind], data);
      return typeof stored !== 'string' && kind.begins(stored, record);
    };
    await this.attempt((database) => removeRow(database, key, isUnplayed, false));
  }

  private async read<R extends GameRecord>(
    kind: Kind<R>,
    find: (database: Database) => Promise<Row[]>,
  ): Promise<Entry<R>[]> {
    const entries: Entry<R>[] = [];
    for (const { key, record: data } of (await this.attempt(find)) ?? []) {
      const record = readRecord([kind], data);
      if (typeof record !== 'string') entries.push({ key, record });
      else raiseNotice(record);
      if (record === 'unreadable')
        await this.attempt((database) => removeRow(database, key, () => true, true));
    }
    return entries;
  }

  private heldOf<R extends GameRecord>(kind: Kind<R>, prefix = ''): Entry<R>[] {
    return [...this.held]
      .filter(([family, held]) => held.kind.name === kind.name && family.startsWith(prefix))
      .flatMap(([, { copies }]) => copies as Entry<R>[]);
  }

  /** Every copy of the game that has this key. */
  async copies<R extends GameRecord>(kind: Kind<R>, key: string): Promise<Entry<R>[]> {
    await this.settled;
    const family = key.replace(/\d+$/, '');
    // Taken first, since a write may finish while the stored ones are being read.
    const held = this.heldOf(kind, family);
    const stored = await this.read(kind, (database) => database.getAll('games', keysBetween(family)));
    return stored.length === 0
      ? held
      : held.reduce((all, { record }) => mergeCopy(kind, all, record), stored);
  }

  async get<R extends GameRecord>(kind: Kind<R>, key: string): Promise<Entry<R> | undefined> {
    return (await this.copies(kind, key)).find((copy) => copy.key === key);
  }

  /** The first games of a list. */
  async list<R extends GameRecord>(kind: Kind<R>, list: string, limit?: number): Promise<Entry<R>[]> {
    await this.settled;
    await this.writing;
    const held = this.heldOf(kind);
    const stored = await this.read(kind, (database) =>
      rowsIn(database, kind.name, list, limit && limit + held.length),
    );
    return held.length === 0 ? stored : listWith(kind, list, stored, held).slice(0, limit);
  }

  /** Those given in the latest games of a kind, finished or not. It needs none of that kind's code. */
  async answers(kindName: string, games: number): Promise<Answered[]> {
    await this.settled;
    await this.writing;
    const held = [...this.held.values()].filter(({ kind }) => kind.name === kindName);
    const rows = await this.attempt((database) => rowsIn(database, kindName, WITH_ANSWERS, games));
    const byKey = new Map(rows?.map(({ key, answers }) => [key, answers]));
    for (const { kind, copies } of held)
      for (const { key, record } of copies) byKey.set(key, kind.answers?.(record));
    // Copies that were continued differently share their first answers.
    const lines = [...byKey].flatMap(([key, answers = []]) =>
      answers.map((answer) => [`${key.replace(/\d+$/, '')} ${JSON.stringify(answer)}`, answer] as const),
    );
    return [...new Map(lines).values()];
  }

  /** By kind. */
  async tallies(): Promise<Record<string, Tally>> {
    await this.settled;
    await this.writing;
    const stored = await this.attempt((database) => {
      const { store } = database.transaction('tallies');
      return Promise.all([store.getAllKeys(), store.getAll()]);
    });
    const tallies = Object.fromEntries(stored?.[0].map((kind, index) => [kind, stored[1][index]!]) ?? []);
    for (const { kind, copies } of this.held.values()) {
      const tally = (tallies[kind.name] ??= {});
      for (const { key, record } of copies) {
        addToTally(tally, (await this.attempt((database) => database.get('games', key)))?.counts, -1);
        addToTally(tally, countsOf(kind.file(record)));
      }
    }
    return tallies;
  }

  async tally(kind: Kind): Promise<Tally> {
    return (await this.tallies())[kind.name] ?? {};
  }
}

export const logbook = new Logbook('fogbound');
