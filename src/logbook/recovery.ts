import * as v from 'valibot';
import { parseJson } from '../core/json';
import { lowerNotice, raiseNotice } from '../platform/notices';
import { pause } from '../platform/timing';
import { readText, removeText } from '../platform/web-storage';
import { type Connection, ErasedMeanwhile, isErasedSince } from './connection';
import { keysBetween } from './database';
import { storedOwnPupil, takeInShared } from './guests';
import { holdInstead } from './intake';
import { journalPrefix, type Leftover, savesPrefix } from './leftovers';
import type { Logbook } from './logbook';
import { type Formats, readVersion1 } from './rules/format';
import { emptyIntake, type Intake, NEWER_PREFIX, sortInto } from './rules/sorting';
import { asideKey, type Unusable } from './rules/versions';

/** More than this take long enough to need a word. */
const MANY = 300;

/** Format 2 called the erasure `era`. */
const Journal = v.object({
  erasure: v.optional(v.string()),
  era: v.optional(v.string()),
  record: v.unknown(),
});

interface Sorted extends Intake {
  /** To be removed once they are in the logbook. */
  spent: Leftover[];
  /** A newer release's, which stay where they are. */
  newer: Map<string, string>;
}

export function sortLeftovers(
  { person, connection }: Logbook,
  formats: Formats,
  leftovers: Leftover[],
): Sorted {
  const sorted: Sorted = { ...emptyIntake(), spent: [], newer: new Map() };

  function sort({ key, text }: Leftover, name: string): Unusable | undefined {
    const data = parseJson(text);
    if (key.startsWith(journalPrefix(person)) && v.is(Journal, data))
      return isErasedSince(data.erasure ?? data.era, connection.erasure)
        ? undefined
        : sortInto(sorted, formats, data.record);
    if (name.startsWith('set-aside/')) return void sorted.aside.set(name, text);
    const record = readVersion1(formats, name, data);
    return typeof record === 'string' ? record : void sorted.records.push(record);
  }

  for (const leftover of leftovers) {
    const name = leftover.key.replace(savesPrefix(person), '');
    const fault = sort(leftover, name);
    if (fault) {
      raiseNotice(fault);
      sorted[fault === 'newer' ? 'newer' : 'aside'].set(asideKey(name, leftover.text), leftover.text);
    }
    if (fault !== 'newer') sorted.spent.push(leftover);
  }
  return sorted;
}

/** Adds the waiting records that this release has learnt to read, and gives their keys. */
async function sortWaiting(connection: Connection, formats: Formats, intake: Intake): Promise<string[]> {
  const readable: string[] = [];
  for (const key of await connection.use((database) =>
    database.getAllKeys('aside', keysBetween(NEWER_PREFIX)),
  )) {
    const text = await connection.use((database) => database.get('aside', key));
    const fault = sortInto(intake, formats, parseJson(text ?? ''));
    if (fault) raiseNotice(fault);
    else readable.push(key);
  }
  return readable;
}

/**
 * Brings leftovers into the logbook. Nothing leaves its old place until it is on the disk in the new,
 * and merging twice changes nothing, so one that is interrupted is simply run again.
 */
export async function recover(logbook: Logbook, formats: Formats, leftovers: Leftover[]): Promise<void> {
  if (leftovers.length > MANY) {
    raiseNotice('moving');
    await pause();
  }
  const { connection } = logbook;
  const { erasure } = connection;
  const sorted = sortLeftovers(logbook, formats, leftovers);
  try {
    const waited = await sortWaiting(connection, formats, sorted);
    if (isErasedSince(erasure, connection.erasure)) throw new ErasedMeanwhile();
    await takeInShared(logbook, formats, sorted, await storedOwnPupil(logbook, formats, sorted.named));
    if (waited.length > 0)
      await connection.write(['aside'], async (transaction, notes) => {
        const aside = transaction.objectStore('aside');
        for (const key of waited) await aside.delete(key);
        const waiting = (await aside.count(keysBetween(NEWER_PREFIX))) > 0;
        await transaction.objectStore('notes').put({ ...notes, waiting }, 'notes');
      });
    for (const { key, text } of sorted.spent) if (readText(key) === text) removeText(key);
  } catch (error) {
    if (!(error instanceof ErasedMeanwhile || isErasedSince(erasure, connection.erasure)))
      holdInstead(logbook, formats, sorted);
  }
  lowerNotice('moving');
  logbook.tell({ cause: 'changed' });
}
