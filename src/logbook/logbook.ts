import { currentPerson } from '../platform/person';
import { Connection, isErasedSince } from './connection';
import { Outbox, type Parcel } from './outbox';
import { mergeRows, removeRow } from './rows';
import { familyOf } from './rules/keys';
import type { Entry, GameRecord, Kind } from './rules/kind';
import { mergeCopy } from './rules/merge';
import type { Change } from './rules/topics';
import { readStored } from './rules/versions';

export interface HeldGame<R extends GameRecord = GameRecord> extends Parcel {
  kind: Kind<R>;
  copies: Entry<R>[];
}

/** One person's games and documents. It takes writes and tells of changes; a `Reader` answers questions. */
export class Logbook {
  readonly connection: Connection;
  readonly outbox = new Outbox(
    (change) => this.tell(change),
    () => this.catchUp(),
  );
  /** Every read waits for this, so that nothing is shown while the last moves are being brought in. */
  settled: Promise<unknown> = Promise.resolve();
  /** Reads that a half-done change of layout would make wrong wait for this too. */
  refiled: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<(change: Change, isOwn: boolean) => void>();

  constructor(person: string) {
    this.connection = new Connection(person, () => this.tell({ cause: 'dropped' }, false));
  }

  get person(): string {
    return this.connection.name;
  }

  /** `isOwn` is false for what this tab did not do. */
  subscribe(listener: (change: Change, isOwn: boolean) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(change: Change, isOwn = true): void {
    if (change.cause === 'erased') this.outbox.parcels.clear();
    for (const listener of this.listeners) listener(change, isOwn);
  }

  /** Passes on what another tab has changed, or that it has erased everything. */
  async catchUp(topics?: string[]): Promise<void> {
    const notes = await this.connection.notes();
    if (!notes) return;
    const isErased = isErasedSince(this.connection.erasure, notes.erasure);
    if (isErased) this.connection.erasure = notes.erasure;
    this.tell(isErased ? { cause: 'erased' } : { cause: 'changed', topics }, false);
  }

  save<R extends GameRecord>(kind: Kind<R>, entry: Entry<R>): void {
    this.hold(kind, entry);
    this.outbox.flushSoon();
  }

  hold<R extends GameRecord>(kind: Kind<R>, entry: Entry<R>, isStillInPlace?: boolean): void {
    const family = familyOf(entry.record);
    const earlier = this.outbox.parcels.get(family) as HeldGame<R> | undefined;
    const copies = earlier ? mergeCopy(kind, earlier.copies, entry.record) : [entry];
    const contents = copies.map(({ record }) => record);
    const write = async (): Promise<Change> => {
      const { families, topics } = await mergeRows(this.connection, kind, [[family, contents]]);
      const isAsGiven = copies.every(({ key, record }) =>
        families[0]!.after.some((copy) => copy.key === key && copy.record === record),
      );
      return isAsGiven ? { cause: 'saved', topics } : { cause: 'changed', topics: [family, ...topics] };
    };
    const held: HeldGame<R> = {
      kind,
      copies,
      contents,
      write,
      isStillInPlace: isStillInPlace && (earlier?.isStillInPlace ?? true),
    };
    this.outbox.parcels.set(family, held);
  }

  heldGames(): HeldGame[] {
    return [...this.outbox.parcels.values()].filter((parcel): parcel is HeldGame => 'copies' in parcel);
  }

  /** Throws a record away, unless some tab has carried it on. False if storage would not let it. */
  async discard<R extends GameRecord>(kind: Kind<R>, { key, record }: Entry<R>): Promise<boolean> {
    await this.outbox.writing;
    this.outbox.parcels.delete(familyOf(record));
    const test = (data: unknown): boolean => {
      const stored = readStored([kind], data);
      return typeof stored !== 'string' && kind.begins(stored, record);
    };
    const topics = await removeRow(this.connection, key, { test }).catch(() => undefined);
    this.tell({ cause: 'saved', topics });
    return topics !== undefined || (await this.connection.reach()) === 'blocked';
  }
}

/** That of the person who is using this tab. */
export const logbook = new Logbook(currentPerson());
