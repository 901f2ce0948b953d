import { isRefusal, type Refusal } from '../../core/result';
import { asideKey, encode } from '../../platform/saves';
import { readText, storeAll } from '../../platform/storage';
import { kindOf, readSave } from './catalogue';
import { type Entry, LARGEST_BACKUP_MB, parseBackup } from './file';

export interface Imported {
  changed: number;
  /** Games in progress in the file that were left out because one is in progress here. */
  leftOut: number;
}

function mergeEntries(entries: Entry[]): Imported | Refusal {
  const incomingKeys = new Set(entries.map(({ key }) => key));
  const exists = (key: string): boolean => incomingKeys.has(key) || readText(key) !== null;
  const writes = new Map<string, string>();
  let leftOut = 0;

  for (const { key, text, value } of entries) {
    const textHere = readText(key);
    if (!value) {
      if (textHere === null) writes.set(key, text);
      continue;
    }
    const here = textHere === null ? null : readSave(key, textHere);
    if (here === 'newer') continue;
    if (here === 'unreadable') writes.set(asideKey(key, textHere!), textHere!);
    const merge = kindOf(key)!.merge(key, here === 'unreadable' ? null : here, value, exists);
    if (merge === 'kept-ours') leftOut++;
    else if (merge !== 'unchanged') writes.set(merge.key, encode(merge.value));
  }
  return storeAll(writes)
    ? { changed: writes.size, leftOut }
    : { refusal: 'This browser’s storage is blocked, or has no room for it.' };
}

/** Merges a backup into what is here: all of it, or none. */
export async function importBackup(file: Blob): Promise<Imported | Refusal> {
  if (file.size > LARGEST_BACKUP_MB * 1_000_000)
    return { refusal: `The file is larger than ${LARGEST_BACKUP_MB} MB, which no backup is.` };
  const text = await file.text().catch(() => null);
  if (text === null) return { refusal: 'The file could not be read.' };
  const entries = parseBackup(text);
  return isRefusal(entries) ? entries : mergeEntries(entries);
}
