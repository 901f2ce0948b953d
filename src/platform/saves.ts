import * as v from 'valibot';
import { hash } from '../core/hash';
import { raiseNotice } from './notices';
import { holdInMemory, keysUnder, readStored, readText, removeText, storeText, watchKey } from './storage';

export const FORMAT_VERSION = 1;
export const SET_ASIDE = 'set-aside/';

export type Schema<T> = v.GenericSchema<unknown, T>;

const Versioned = v.object({ v: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function encode(value: object): string {
  return JSON.stringify({ v: FORMAT_VERSION, ...value });
}

export function decode<T extends object>(text: string, schema: Schema<T>): T | 'newer' | 'unreadable' {
  try {
    const data: unknown = JSON.parse(text);
    return v.parse(Versioned, data).v > FORMAT_VERSION ? 'newer' : v.parse(schema, data);
  } catch {
    return 'unreadable';
  }
}

export function asideKey(key: string, text: string): string {
  return `${SET_ASIDE}${key}/${hash(text).toString(36)}`;
}

/** Frees a key of its unreadable text, unless there is no room for the copy. */
function setAside(key: string, text: string): boolean {
  const copied = storeText(asideKey(key, text), text);
  if (copied) removeText(key);
  return copied;
}

function load<T extends object>(key: string, schema: Schema<T>): T | null {
  const text = readText(key);
  if (text === null) return null;
  const value = decode(text, schema);
  if (typeof value === 'object') return value;
  if (value === 'unreadable') setAside(key, text);
  raiseNotice(value);
  return null;
}

/** Known to be readable, which spares checking it again on every move. */
let lastSaved: string | undefined;

function mayOverwrite(key: string, schema: Schema<object>): boolean {
  const text = readStored(key);
  if (text === null || text === lastSaved) return true;
  const value = decode(text, schema);
  if (typeof value === 'object') return true;
  raiseNotice(value);
  return value === 'unreadable' && setAside(key, text);
}

function save<T extends object>(key: string, schema: Schema<T>, value: T): void {
  const text = encode(value);
  if (!(mayOverwrite(key, schema) && storeText(key, text))) holdInMemory(key, text);
  lastSaved = text;
}

/** One value that changes, such as the game in progress. */
export interface Slot<T> {
  key: string;
  schema: Schema<T>;
  load: () => T | null;
  save: (value: T) => void;
  /** Whether another tab has written since this one last loaded or saved. */
  isStale: () => boolean;
  whenStale: (catchUp: () => void) => void;
}

export function saveSlot<T extends object>(key: string, schema: Schema<T>): Slot<T> {
  let lastSeen: string | null = null;
  const isStale = (): boolean => readText(key) !== lastSeen;
  return {
    key,
    schema,
    isStale,
    load: () => {
      const value = load(key, schema);
      lastSeen = readText(key);
      return value;
    },
    save: (value) => {
      save(key, schema, value);
      lastSeen = readText(key);
    },
    whenStale: (catchUp) =>
      watchKey(key, () => {
        if (isStale()) catchUp();
      }),
  };
}

/** Finished games, each under a key of its own, so that tabs cannot overwrite each other's. */
export interface Shelf<T> {
  folder: string;
  schema: Schema<T>;
  add: (value: T) => void;
  get: (id: string) => T | null;
  /** Oldest first. */
  ids: () => string[];
  /** Oldest first; everything unless a count is given. */
  latest: (count?: number) => T[];
}

export function saveShelf<T extends { id: string }>(folder: string, schema: Schema<T>): Shelf<T> {
  const get = (id: string): T | null => load(folder + id, schema);
  const ids = (): string[] => keysUnder(folder).map((key) => key.slice(folder.length));
  return {
    folder,
    schema,
    get,
    ids,
    add: (value) => save(folder + value.id, schema, value),
    latest: (count = Infinity) =>
      ids()
        .slice(-count)
        .flatMap((id) => get(id) ?? []),
  };
}
