import { isNewerThan } from '../core/json';
import { isProblem, type Problem } from '../core/result';
import { parseSettings, type Settings } from '../platform/settings';
import { pause } from '../platform/timing';
import { type Arrivals, ErasedMeanwhile, type Intake, keepNewer, takeIn } from './intake';
import { Logbook } from './logbook';
import { parseBackup } from './rules/backup';
import { type Format, readVersion1 } from './rules/format';
import { asideKey, readRecord } from './rules/kind';

/** A browser cannot hold much more than twice this as one text. Export never writes a larger file. */
export const LARGEST_BACKUP_MB = 250;

const CHECKS_BETWEEN_PAUSES = 2000;

export interface Backup extends Intake {
  settings?: Settings;
}

/** Reads and checks all of a file, and changes nothing. */
export async function readBackup(
  formats: readonly Format[],
  file: Blob,
  onProgress?: (share: number) => void,
): Promise<Backup | Problem> {
  if (file.size > LARGEST_BACKUP_MB * 1_000_000)
    return { problem: `The file is larger than ${LARGEST_BACKUP_MB} MB, which no backup is.` };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { problem: 'The file could not be read.' };
  const body = parseBackup(new Uint8Array(bytes));
  if (isProblem(body)) return body;

  const damaged = (where: string): Problem => ({ problem: `The backup is damaged at ${where}.` });
  const { settings: given, ...saves } = body.v === 1 ? body.saves : { settings: body.settings };
  const backup: Backup = {
    records: [],
    aside: new Map(Object.entries(body.setAside)),
    settings: parseSettings(given),
  };
  const keepAside = (key: string, data: unknown): void =>
    void backup.aside.set(asideKey(key, JSON.stringify(data)), JSON.stringify(data));
  if (isNewerThan(1, given)) keepAside('settings', given);
  else if (given !== undefined && !backup.settings) return damaged('“settings”');

  const kinds = formats.map(({ kind }) => kind);
  const items = body.v === 1 ? Object.entries(saves) : body.games.map((data) => ['', data] as const);
  for (const [index, [key, data]] of items.entries()) {
    const record = body.v === 1 ? readVersion1(formats, key, data) : readRecord(kinds, data);
    if (record === 'unreadable') return damaged(body.v === 1 ? `“${key.slice(0, 60)}”` : `game ${index + 1}`);
    if (record !== 'newer') backup.records.push(record);
    else if (body.v === 1) keepAside(key, data);
    else keepNewer(backup, data);
    if ((index + 1) % CHECKS_BETWEEN_PAUSES === 0) {
      onProgress?.(index / items.length);
      await pause();
    }
  }
  return backup;
}

export async function importBackup(
  logbook: Logbook,
  formats: readonly Format[],
  backup: Backup,
  onProgress?: (share: number) => void,
): Promise<Arrivals[] | Problem> {
  await logbook.flush();
  if (!(await logbook.notes()))
    return { problem: 'This browser’s storage is blocked, so nothing could be imported.' };
  try {
    return await takeIn(logbook, formats, backup, onProgress);
  } catch (error) {
    if (error instanceof ErasedMeanwhile)
      return { problem: 'The import stopped, because another tab erased everything.' };
    return {
      problem:
        'This browser’s storage is full, so not all of the file came in. Nothing here was lost: make room, and import it again.',
    };
  } finally {
    logbook.tell('imported');
  }
}
