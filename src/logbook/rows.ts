// Writes games, with their lists, tallies and answers in step.
import { groupBy } from '../core/lists';
import type { Connection } from './connection';
import { keysBetween, LAYOUT, type Row, type Store, type Transaction } from './database';
import { logChanges } from './rules/answer-log';
import { familyOfKey, partsOfKey } from './rules/keys';
import type { Entry, GameRecord, Kind } from './rules/kind';
import { listingsOf } from './rules/lists';
import { mergeCopy } from './rules/merge';
import { addCounts, addGame, countsOf, type Tally } from './rules/tally';
import { ANSWERS_TOPIC, listTopic, TALLIES_TOPIC, tallyTopic } from './rules/topics';
import { asideKey, readStored } from './rules/versions';

const STORES: Store[] = ['games', 'tallies', 'answers'];

export function isFiled({ layout }: Row): boolean {
  return layout === LAYOUT;
}

function rowOf<R extends GameRecord>(kind: Kind<R>, { key, record }: Entry<R>, tally: Tally): Row {
  const filing = kind.file(record);
  addGame(tally, filing, record);
  const lists = listingsOf(filing, record).map((listing): Row['lists'][number] => [kind.name, ...listing]);
  return { key, record, lists, counts: countsOf(filing), answers: kind.answers?.(record), layout: LAYOUT };
}

/** Takes the old rows out of the tally and the log, and puts the new in. It gives the topics that changed. */
async function replaceRows(
  transaction: Transaction,
  kind: string,
  tally: Tally,
  old: Row[],
  rows: Row[],
): Promise<string[]> {
  const [counted, touched] = [old.filter(isFiled), [...old, ...rows]];
  for (const { counts } of counted) addCounts(tally, counts, -1);
  const isCounted = touched.some(({ counts }) => counts);
  const log = transaction.objectStore('answers');
  const changes = logChanges(
    counted.flatMap(({ answers = [] }) => answers),
    rows.flatMap(({ answers = [] }) => answers),
  );
  await Promise.all([
    ...rows.map(async (row) => transaction.objectStore('games').put(row)),
    ...changes.map(async ([question, change]) => {
      const text = change((await log.get(question)) ?? '');
      await (text ? log.put(text, question) : log.delete(question));
    }),
  ]);
  if (isCounted) await transaction.objectStore('tallies').put(tally, kind);
  return [
    ...touched.flatMap(({ key, lists }) => [
      familyOfKey(key),
      ...lists.map(([, list]) => listTopic(kind, list)),
    ]),
    ...(isCounted ? [TALLIES_TOPIC, tallyTopic(kind)] : []),
    ...(changes.length > 0 ? [ANSWERS_TOPIC] : []),
  ];
}

export interface Merged<R extends GameRecord> {
  families: { before: Entry<R>[]; after: Entry<R>[] }[];
  topics: string[];
}

/** The one way that a game is written. Each family, in order of key, is merged with its arrivals and filed as today. */
export function mergeRows<R extends GameRecord>(
  connection: Connection,
  kind: Kind<R>,
  arrivals: [family: string, records: R[]][],
  erasure?: string,
): Promise<Merged<R>> {
  async function merge(transaction: Transaction): Promise<Merged<R>> {
    const [tally = {}, rows] = await Promise.all([
      transaction.objectStore('tallies').get(kind.name),
      transaction.objectStore('games').getAll(keysBetween(arrivals[0]![0], arrivals.at(-1)![0])),
    ]);
    const stored = groupBy(rows, ({ key }) => familyOfKey(key));
    const [old, written]: [Row[], Row[]] = [[], []];
    const families = arrivals.map(([family, records]) => {
      const here = stored.get(family) ?? [];
      const before = here.flatMap(({ key, record: data }) => {
        const record = readStored([kind], data);
        return typeof record === 'string' ? [] : [{ key, record }];
      });
      const reserved = here.map(({ key }) => key);
      const after = records.reduce((copies, record) => mergeCopy(kind, copies, record, reserved), before);
      for (const copy of after) {
        const row = here.find(({ key }) => key === copy.key);
        if (row && isFiled(row) && before.includes(copy)) continue;
        if (row) old.push(row);
        written.push(rowOf(kind, copy, tally));
      }
      return { before, after };
    });
    return { families, topics: await replaceRows(transaction, kind.name, tally, old, written) };
  }
  return connection.write(STORES, merge, erasure);
}

/** Takes a row out, if it passes the test, and keeps its text if asked to. It gives the topics that changed. */
export function removeRow(
  connection: Connection,
  key: string,
  { test, isKept }: { test?: (record: unknown) => boolean; isKept?: boolean } = {},
): Promise<string[]> {
  const { kind } = partsOfKey(key);
  return connection.write([...STORES, 'aside'], async (transaction) => {
    const games = transaction.objectStore('games');
    const [row, tally = {}] = await Promise.all([
      games.get(key),
      transaction.objectStore('tallies').get(kind),
    ]);
    if (!row || test?.(row.record) === false) return [];
    const text = JSON.stringify(row.record ?? null);
    if (isKept) await transaction.objectStore('aside').put(text, asideKey(kind, text));
    await games.delete(key);
    return replaceRows(transaction, kind, tally, [row], []);
  });
}
