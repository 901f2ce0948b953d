import * as v from 'valibot';
import { hash } from '../core/hash';
import { parseJson } from '../core/json';
import { lowerNotice, raiseNotice } from '../platform/notices';
import { pause } from '../platform/timing';
import { readText, removeText } from '../platform/web-storage';
import { changeNotes, type Database, keysBetween, removeRow } from './database';
import { ErasedMeanwhile, type Intake, NEWER_PREFIX, takeIn } from './intake';
import { JOURNAL_PREFIX, type Leftover, stillInPlace, VERSION_1_PREFIX } from './leftovers';
import { Logbook } from './logbook';
import { type Format, readVersion1 } from './rules/format';
import { asideKey, type GameRecord, readRecord } from './rules/kind';
import { familyOf } from './rules/merge';
/** More than this take long enough to need a word. */
const MANY = 300;

const Journal = v.object({ era: v.optional(v.string()), record: v.unknown() });

interface Sorted extends Intake {
  /** To be removed once they are in the logbook. */
  spent: Leftover[];
  /** A tab of the first release deals a new game whenever its own goes missing, so these are left for it. */
  inUse: (Leftover & { record: GameRecord })[];
  /** A newer release's, which stay where they are. */
  newer: Map<string, string>;
}

export function sortLeftovers(formats: readonly Format[], leftovers: Leftover[], era?: string): Sorted {
  const kinds = formats.map(({ kind }) => kind);
  const sorted: Sorted = { records: [], aside: new Map(), spent: [], inUse: [], newer: new Map() };

  for (const leftover of leftovers) {
    const { key, text } = leftover;
    const data = parseJson(text);
    const name = key.replace(VERSION_1_PREFIX, '');
    const journal = key.startsWith(JOURNAL_PREFIX) && v.is(Journal, data) ? data : undefined;
    const isErased = journal?.era !== undefined && era !== undefined && journal.era !== era;
    if (name.startsWith('set-aside/')) sorted.aside.set(name, text);
    if (name.startsWith('set-aside/') || isErased) {
      sorted.spent.push(leftover);
      continue;
    }

    const record = journal ? readRecord(kinds, journal.record) : readVersion1(formats, name, data);
    if (typeof record === 'string') {
      raiseNotice(record);
      sorted[record === 'newer' ? 'newer' : 'aside'].set(asideKey(name, text), text);
      if (record !== 'newer') sorted.spent.push(leftover);
      continue;
    }
    sorted.records.push(record);
    const isFinal =
      name.endsWith(record.id) &&
      kinds.find(({ name }) => name === record.kind)!.file(record).stage === 'done';
    sorted[journal || isFinal ? 'spent' : 'inUse'].push({ ...leftover, record });
  }
  return sorted;
}

/** The keys of the waiting records that this release has learnt to read, and those records. */
async function readWaiting(logbook: Logbook, formats: readonly Format[]): Promise<Map<string, GameRecord>> {
  const database = await logbook.open();
  const readable = new Map<string, GameRecord>();
  const kinds = formats.map(({ kind }) => kind);
  for (const key of await database.getAllKeys('aside', keysBetween(NEWER_PREFIX))) {
    const record = readRecord(kinds, parseJson((await database.get('aside', key)) ?? ''));
    if (typeof record === 'string') raiseNotice(record);
    else readable.set(key, record);
  }
  return readable;
}

/**
 * Version 1 rewrote a save for an undo or a stretch of shaft, instead of adding to it. So what an old tab's game
 * was before gives way to what it is now, unless it has been played on here.
 */
async function dropSuperseded(
  database: Database,
  formats: readonly Format[],
  inUse: Sorted['inUse'],
): Promise<void> {
  const notes = await database.get('notes', 'notes');
  for (const { key, record } of inUse) {
    const earlier = notes?.converted?.[key];
    const { kind } = formats.find((format) => format.kind.name === record.kind)!;
    if (earlier?.id !== record.id || kind.file(earlier).stage === 'done') continue;
    const isEarlier = (data: unknown): boolean => {
      const stored = readRecord([kind], data);
      return typeof stored !== 'string' && kind.begins(stored, earlier) && !kind.begins(record, stored);
    };
    for (const copy of await database.getAllKeys('games', keysBetween(familyOf(record))))
      await removeRow(database, copy, isEarlier, false);
  }
}

/**
 * Brings leftovers into the logbook. Nothing leaves its old place until it is on the disk in the new,
 * and merging twice changes nothing, so one that is interrupted is simply run again.
 */
export async function recover(
  logbook: Logbook,
  formats: readonly Format[],
  leftovers: Leftover[],
): Promise<void> {
  if (leftovers.length > MANY) {
    raiseNotice('moving');
    await pause();
  }
  const { era } = logbook;
  const { records, aside, spent, inUse } = sortLeftovers(formats, leftovers, era);
  try {
    const waiting = await readWaiting(logbook, formats);
    await takeIn(logbook, formats, { records: [...records, ...waiting.values()], aside });

    const database = await logbook.open();
    for (const key of waiting.keys()) await database.delete('aside', key);
    await dropSuperseded(database, formats, inUse);
    const converted = Object.fromEntries(inUse.map(({ key, record }) => [key, record]));
    const stillWaiting = (await database.count('aside', keysBetween(NEWER_PREFIX))) > 0;
    const copied = Object.fromEntries(inUse.map(({ key, text }) => [key, hash(text)]));
    await changeNotes(database, (notes) => ({
      ...notes,
      waiting: stillWaiting,
      copied: { ...notes.copied, ...copied },
      converted: { ...notes.converted, ...converted },
    }));
    for (const { key, text } of spent) if (readText(key) === text) removeText(key);
  } catch (error) {
    for (const record of error instanceof ErasedMeanwhile || era !== logbook.era ? [] : records) {
      stillInPlace.add(record);
      logbook.hold(formats.find(({ kind }) => kind.name === record.kind)!.kind, {
        key: `${familyOf(record)}0`,
        record,
      });
    }
    void logbook.flush();
  }
  lowerNotice('moving');
  logbook.tell('changed');
}
