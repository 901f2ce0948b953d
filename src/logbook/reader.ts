import { raiseNotice } from '../platform/notices';
import { type Database, keysBetween, type Row } from './database';
import { type Logbook, logbook as own } from './logbook';
import { removeRow } from './rows';
import { familyOf, partsOfKey } from './rules/keys';
import type { Entry, GameRecord, Kind } from './rules/kind';
import { inListOrder, isFromFuture } from './rules/lists';
import { mergeCopy } from './rules/merge';
import { listTopic } from './rules/topics';
import { type Labelled, readStored } from './rules/versions';

/** How many games from a wrong clock a list looks past. */
const MOST_MISDATED = 300;

/** Finds games in a logbook, written or not, and notes the topics that it has read. */
export class Reader {
  readonly topics = new Set<string>();

  constructor(readonly logbook: Logbook = own) {}

  /** Notes a topic, and waits until it can be read. */
  async reach(topic: string, needsRefiling: boolean): Promise<void> {
    this.topics.add(topic);
    await this.logbook.settled;
    if (needsRefiling) await this.logbook.refiled;
    await this.logbook.outbox.writing;
  }

  private async stored<R extends GameRecord>(
    kind: Kind<R>,
    find: (database: Database) => Promise<Row[]>,
  ): Promise<Entry<R>[]> {
    const { connection } = this.logbook;
    const entries: Entry<R>[] = [];
    for (const { key, record: data } of (await connection.attempt(find)) ?? []) {
      const record = readStored([kind], data);
      // It may be someone else's, and could not be moved.
      if (typeof record !== 'string' && kind.playerOf?.(data as Labelled)) continue;
      if (typeof record !== 'string') entries.push({ key, record });
      else raiseNotice(record);
      if (record === 'unreadable') await removeRow(connection, key, { isKept: true }).catch(() => undefined);
    }
    return entries;
  }

  /** To be taken before the stored ones, since a write may finish while those are being read. */
  private held<R extends GameRecord>(kind: Kind<R>): Entry<R>[] {
    return this.logbook
      .heldGames()
      .flatMap((game) => (game.kind.name === kind.name ? (game.copies as Entry<R>[]) : []));
  }

  /** Every copy of one game. */
  async copies<R extends GameRecord>(kind: Kind<R>, id: string): Promise<Entry<R>[]> {
    const family = familyOf({ kind: kind.name, id });
    // Until the refiling is over, a game that names its player may be someone else's.
    await this.reach(family, 'playerOf' in kind);
    const held = this.held(kind).filter(({ record }) => record.id === id);
    const stored = await this.stored(kind, (database) => database.getAll('games', keysBetween(family)));
    return stored.length === 0
      ? held
      : held.reduce((all, { record }) => mergeCopy(kind, all, record), stored);
  }

  async get<R extends GameRecord>(kind: Kind<R>, key: string): Promise<Entry<R> | undefined> {
    return (await this.copies(kind, partsOfKey(key).id)).find((copy) => copy.key === key);
  }

  /** The first games of a list. */
  async list<R extends GameRecord>(kind: Kind<R>, list: string, limit?: number): Promise<Entry<R>[]> {
    await this.reach(listTopic(kind.name, list), 'playerOf' in kind);
    const [held, now] = [this.held(kind), Date.now()];
    // An array sorts after every number.
    const first = (spare: number): Promise<Entry<R>[]> =>
      this.stored(kind, (database) =>
        database.getAllFromIndex(
          'games',
          'lists',
          IDBKeyRange.bound([kind.name, list], [kind.name, list, []]),
          limit && limit + spare,
        ),
      );
    let stored = await first(held.length);
    if (stored.some(({ record }) => isFromFuture(record.playedAt, now)))
      stored = await first(held.length + MOST_MISDATED);
    else if (held.length === 0) return stored;
    const isOvertaken = ({ record }: Entry<R>): boolean =>
      held.some((copy) => copy.record.id === record.id && kind.begins(record, copy.record));
    return inListOrder(kind, list, [...stored.filter((entry) => !isOvertaken(entry)), ...held], now).slice(
      0,
      limit,
    );
  }
}
