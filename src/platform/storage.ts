import { raiseNotice } from './notices';

const PREFIX = 'fogbound:';

/** What could not be stored lives here until the page closes, so play and backups still see it. */
const unsaved = new Map<string, string>();

function withStorage<T>(act: (storage: Storage) => T, otherwise: T): T {
  try {
    return act(localStorage);
  } catch {
    raiseNotice('unsaved');
    return otherwise;
  }
}

export function readStored(key: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + key), null);
}

export function readText(key: string): string | null {
  return unsaved.get(key) ?? readStored(key);
}

/** False when storage is blocked or full. */
export function storeText(key: string, text: string): boolean {
  return withStorage((storage) => {
    storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  }, false);
}

const REWRITTEN = 'fogbound:rewritten';

/** Stores all of them or, if storage is blocked or fills up, none. */
export function storeAll(entries: ReadonlyMap<string, string>): boolean {
  const replaced: [key: string, text: string | null][] = [];
  try {
    for (const [key, text] of entries) {
      const before = localStorage.getItem(PREFIX + key);
      localStorage.setItem(PREFIX + key, text);
      replaced.push([key, before]);
    }
  } catch {
    // Backwards, so that each old value finds the room that it had.
    for (const [key, text] of replaced.toReversed()) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    }
    return false;
  }
  for (const key of entries.keys()) unsaved.delete(key);
  window.dispatchEvent(new Event(REWRITTEN));
  return true;
}

export function eraseAll(): void {
  for (const key of keysUnder('')) removeText(key);
  window.dispatchEvent(new Event(REWRITTEN));
}

export function holdInMemory(key: string, text: string): void {
  unsaved.set(key, text);
}

export function removeText(key: string): void {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key), undefined);
}

export function keysUnder(folder: string): string[] {
  const stored = withStorage((storage) => Object.keys(storage), [])
    .filter((key) => key.startsWith(PREFIX + folder))
    .map((key) => key.slice(PREFIX.length));
  const held = [...unsaved.keys()].filter((key) => key.startsWith(folder));
  return [...new Set([...stored, ...held])].toSorted();
}

/** Calls back whenever another tab, an import or an erasure may have changed the key. */
export function watchKey(key: string, onChange: () => void): void {
  window.addEventListener('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) onChange();
  });
  // A page restored by the Back button heard nothing while it was away.
  window.addEventListener('pageshow', onChange);
  window.addEventListener(REWRITTEN, onChange);
}
