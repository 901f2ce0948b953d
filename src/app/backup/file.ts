import * as v from 'valibot';
import type { Refusal } from '../../core/result';
import { asideKey, FORMAT_VERSION, SET_ASIDE } from '../../platform/saves';
import { keysUnder, readText } from '../../platform/storage';
import { readSave } from './catalogue';

export const LARGEST_BACKUP_MB = 20;

const Header = v.object({ app: v.literal('fogbound'), v: v.number() });
const Body = v.object({
  saves: v.record(v.string(), v.unknown()),
  setAside: v.record(v.string(), v.string()),
});

export function makeBackup(): string {
  const saves: Record<string, unknown> = {};
  const setAside: Record<string, string> = {};
  for (const key of keysUnder('')) {
    const text = readText(key) ?? '';
    if (key.startsWith(SET_ASIDE)) setAside[key] = text;
    else if (readSave(key, text) === 'unreadable') setAside[asideKey(key, text)] = text;
    else saves[key] = JSON.parse(text);
  }
  return JSON.stringify({ app: 'fogbound', v: FORMAT_VERSION, saves, setAside });
}

export interface Entry {
  key: string;
  text: string;
  /** Null for what can only be kept as it is: data set aside, or from a newer release. */
  value: object | null;
}

export function parseBackup(text: string): Entry[] | Refusal {
  if (text.trim() === '') return { refusal: 'The file is empty.' };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { refusal: 'The file is not valid JSON in UTF-8: it is not a backup, or it was cut short.' };
  }
  if (!v.is(Header, data)) return { refusal: 'The file is not a Fogbound backup.' };
  if (data.v > FORMAT_VERSION)
    return { refusal: 'The backup comes from a newer release. Update Fogbound and try again.' };
  const body = v.safeParse(Body, data);
  if (!body.success) return { refusal: 'The backup is damaged: its list of saves is missing.' };

  const damaged = (key: string): Refusal => ({ refusal: `The backup is damaged at “${key.slice(0, 60)}”.` });
  const entries: Entry[] = [];
  for (const [key, saved] of Object.entries(body.output.saves)) {
    const stored = JSON.stringify(saved);
    const value = readSave(key, stored);
    if (value === 'unreadable') return damaged(key);
    entries.push({ key, text: stored, value: value === 'newer' ? null : value });
  }
  for (const [key, stored] of Object.entries(body.output.setAside)) {
    if (!key.startsWith(SET_ASIDE)) return damaged(key);
    entries.push({ key, text: stored, value: null });
  }
  return entries;
}
