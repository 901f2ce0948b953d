import { parseJson } from '../core/json';
import type { Settings } from '../platform/settings';
import type { Database } from './database';
import { LARGEST_BACKUP_MB } from './import';
import { NEWER_PREFIX } from './intake';
import { findLeftovers, notYetCopied } from './leftovers';
import { Logbook } from './logbook';
import { sortLeftovers } from './recovery';
import { BACKUP_VERSION } from './rules/backup';
import type { Format } from './rules/format';
import { asideKey, readRecord } from './rules/kind';

const ROWS_AT_ONCE = 2000;

/** In characters, each of up to three bytes, so that every file is one that Import takes. */
const LARGEST_PART = (LARGEST_BACKUP_MB * 1_000_000) / 4;

async function* storedRecords(
  database: Database,
  onProgress?: (share: number) => void,
): AsyncGenerator<unknown[]> {
  const total = await database.count('games');
  for (let done = 0, after = ''; ;) {
    const rows = await database.getAll('games', IDBKeyRange.lowerBound(after, true), ROWS_AT_ONCE);
    if (rows.length === 0) return;
    yield rows.map(({ record }) => record);
    after = rows.at(-1)!.key;
    onProgress?.((done += rows.length) / total);
  }
}

async function storedAside(database: Database): Promise<[key: string, text: string][]> {
  const { store } = database.transaction('aside');
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => [key, texts[index]!]);
}

/** Everything on this device as one file, or as several whole backups where one would be too large. */
export async function makeBackup(
  logbook: Logbook,
  formats: readonly Format[],
  settings: Settings,
  onProgress?: (share: number) => void,
  largestPart = LARGEST_PART,
): Promise<{ files: Blob[]; isWhole: boolean }> {
  await logbook.settled;
  await logbook.flush();
  const kinds = formats.map(({ kind }) => kind);
  const setAside: Record<string, string> = {};
  const parts: string[][] = [[]];
  let size = 0;

  function add(data: unknown): void {
    const text = JSON.stringify(data ?? null);
    if (readRecord(kinds, data) === 'unreadable') setAside[asideKey('game', text)] = text;
    else {
      if (size > 0 && size + text.length > largestPart) {
        parts.push([]);
        size = 0;
      }
      parts.at(-1)!.push(text);
      size += text.length + 2;
    }
  }

  logbook.unwritten().forEach(add);
  const database = await logbook.openUnlessBlocked().catch(() => null);
  if (database) {
    for await (const records of storedRecords(database, onProgress)) records.forEach(add);
    for (const [key, text] of await storedAside(database)) {
      if (key.startsWith(NEWER_PREFIX)) add(parseJson(text));
      else setAside[key] = text;
    }
  }
  // Whatever could not be brought in is still in localStorage.
  const waiting = sortLeftovers(formats, notYetCopied(findLeftovers(), await logbook.notes()), logbook.era);
  waiting.records.forEach(add);
  for (const [key, text] of [...waiting.aside, ...waiting.newer]) setAside[key] = text;

  const files = parts.map((games, index) => {
    const head = JSON.stringify({
      app: 'fogbound',
      v: BACKUP_VERSION,
      settings,
      setAside: index === 0 ? setAside : {},
    });
    return new Blob([head.slice(0, -1), ',"games":[\n', games.join(',\n'), '\n]}\n'], {
      type: 'application/json',
    });
  });
  return { files, isWhole: database !== null };
}
