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

/** Calls back whenever another tab may have changed the key. */
export function watchKey(key: string, onChange: () => void): void {
  window.addEventListener('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) onChange();
  });
  // A page restored by the Back button heard nothing while it was away.
  window.addEventListener('pageshow', onChange);
}
