import { hash } from '../core/hash';
import { groupBy } from '../core/lists';
import { DURABLY, mergeRows } from './database';
import { Logbook } from './logbook';
import type { Format } from './rules/format';
import type { GameRecord, Stage } from './rules/kind';
import { familyOf, successorOf } from './rules/merge';

/** Few enough that a move in another tab never waits long for its turn. */
const RECORDS_AT_ONCE = 500;

/** Among the keys of what is set aside, a record that a later release will be able to read. */
export const NEWER_PREFIX = 'newer/';

export interface Intake {
  records: GameRecord[];
  /** Text to keep as it is, by key. */
  aside: Map<string, string>;
}

export function keepNewer({ aside }: Intake, data: unknown): void {
  const text = JSON.stringify(data);
  aside.set(NEWER_PREFIX + hash(text).toString(36), text);
}

/** How many games of one kind are new here, or further on than they were. */
export interface Arrivals {
  title: string;
  finished: number;
  unfinished: number;
}

export class ErasedMeanwhile extends Error {}

/** Merges many records, a batch at a time. It rejects if storage fails, and what was merged by then stays. */
export async function takeIn(
  logbook: Logbook,
  formats: readonly Format[],
  { records, aside }: Intake,
  onProgress?: (share: number) => void,
): Promise<Arrivals[]> {
  const database = await logbook.open();
  const { era } = logbook;
  const arrivals: Arrivals[] = [];
  let done = 0;

  for (const { title, kind } of formats) {
    const families = [
      ...groupBy(
        records.filter((record) => record.kind === kind.name),
        familyOf,
      ),
    ]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([, copies]) => copies);
    const stages: Stage[] = [];
    for (let from = 0; from < families.length; from += RECORDS_AT_ONCE) {
      const batch = families.slice(from, from + RECORDS_AT_ONCE).flat();
      const merged = await mergeRows(database, era, kind, batch);
      if (merged === 'erased') throw new ErasedMeanwhile();
      for (const { before, after } of merged) {
        const arrived = after.filter((copy) => !successorOf(kind, before, copy));
        stages.push(...arrived.map(({ record }) => kind.file(record).stage));
      }
      onProgress?.((done += batch.length) / records.length);
    }
    const count = (stage: Stage): number => stages.filter((each) => each === stage).length;
    arrivals.push({ title, finished: count('done'), unfinished: count('open') });
  }

  const { store, done: kept } = database.transaction('aside', 'readwrite', DURABLY);
  await Promise.all([kept, ...[...aside].map(async ([key, text]) => store.put(text, key))]);
  if ([...aside.keys()].some((key) => key.startsWith(NEWER_PREFIX))) await logbook.note({ waiting: true });
  return arrivals;
}
