import { raiseNotice } from '../platform/notices';
import { withinTime } from '../platform/timing';
import { type Database, type Notes, openDatabase, type Store, type Transaction } from './database';

const LONGEST_OPENING_MS = 5000;

/** What a transaction is refused with if there has been an erasure that this tab has not heard of. */
export class ErasedMeanwhile extends Error {}

function isNamed(error: unknown, ...names: string[]): boolean {
  return names.includes((error as Error | undefined)?.name ?? '');
}

/** A database that the browser drops has no note of any erasure, and that is not one. */
export function isErasedSince(known: string | undefined, latest: string | undefined): boolean {
  return known !== undefined && Boolean(latest) && latest !== known;
}

/** The way to one database, which the browser may refuse, close or drop at any time. */
export class Connection {
  /** The last erasure that this tab knows of: empty if there was none, and undefined until the database has opened. */
  erasure: string | undefined;
  private opening: Promise<Database> | undefined;
  /** The same, except that it is refused for as long as it is overdue, so that nothing waits for it twice. */
  private ready: Promise<Database> | undefined;

  constructor(
    readonly name: string,
    private readonly onDropped: () => void,
  ) {}

  private open(): Promise<Database> {
    if (this.opening) return this.ready!;
    const forget = (): void => (this.opening = undefined);
    const onCreated = (): void => {
      if (this.erasure !== undefined) setTimeout(this.onDropped);
    };
    const opening = (async () => {
      const database = await openDatabase(this.name, onCreated, forget);
      this.erasure ??= (await database.get('notes', 'notes'))?.erasure ?? '';
      return database;
    })().catch((error: unknown) => {
      forget();
      raiseNotice(isNamed(error, 'VersionError') ? 'newer' : 'unsaved');
      throw error;
    });
    this.opening = opening;
    opening.then(() => (this.ready = opening)).catch(() => undefined);
    return (this.ready = withinTime(opening, LONGEST_OPENING_MS));
  }

  /** It may be done twice, since a browser can close a connection without a word. */
  async use<T>(act: (database: Database) => Promise<T>): Promise<T> {
    const database = await this.open();
    const { opening } = this;
    try {
      return await act(database);
    } catch (error) {
      if (!isNamed(error, 'InvalidStateError', 'UnknownError')) throw error;
      database.close();
      if (this.opening === opening) this.opening = undefined;
      return act(await this.open());
    }
  }

  /** For what play can do without: gives undefined if storage is blocked or full. */
  attempt<T>(act: (database: Database) => Promise<T>): Promise<T | undefined> {
    return this.use(act).catch(() => undefined);
  }

  /** `blocked` storage holds nothing. Storage that is only slow, or a newer release's, is `out-of-reach`. */
  reach(): Promise<'open' | 'blocked' | 'out-of-reach'> {
    return this.open().then(
      () => 'open',
      (error: unknown) =>
        this.opening || this.erasure !== undefined || isNamed(error, 'VersionError')
          ? 'out-of-reach'
          : 'blocked',
    );
  }

  /** The one way to write: all of it reaches the disk or none does, and nothing from before an erasure lands after it. */
  write<T>(
    stores: Store[],
    change: (transaction: Transaction, notes: Notes) => Promise<T>,
    known = this.erasure,
  ): Promise<T> {
    return this.use(async (database) => {
      const scope: Store[] = [...stores, 'notes'];
      const transaction = database.transaction(scope, 'readwrite', { durability: 'strict' });
      const changing = (async () => {
        const notes = (await transaction.objectStore('notes').get('notes')) ?? {};
        if (isErasedSince(known, notes.erasure)) throw new ErasedMeanwhile();
        return change(transaction, notes);
      })().catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return (await Promise.all([changing, transaction.done]))[0];
    });
  }

  notes(): Promise<Notes | undefined> {
    return this.attempt(async (database) => (await database.get('notes', 'notes')) ?? {});
  }

  /** For a database that was too slow to open: they come whenever it does. */
  async lateNotes(): Promise<Notes | undefined> {
    return (await this.opening?.catch(() => undefined)) && this.notes();
  }

  /** Whether it was written. */
  note(change: Notes): Promise<boolean> {
    return this.write([], (transaction, notes) =>
      transaction.objectStore('notes').put({ ...notes, ...change }, 'notes'),
    ).then(
      () => true,
      () => false,
    );
  }

  close(): void {
    this.opening?.then((database) => database.close()).catch(() => undefined);
    this.opening = undefined;
  }
}
