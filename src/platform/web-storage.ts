// Either store may be blocked or full, and nothing that is kept only here is progress.
type Area = 'localStorage' | 'sessionStorage';

function attempt<T>(area: Area, act: (storage: Storage) => T): T | undefined {
  try {
    return act(window[area]);
  } catch {
    return undefined;
  }
}

export function readText(key: string, area: Area = 'localStorage'): string | undefined {
  return attempt(area, (storage) => storage.getItem(key)) ?? undefined;
}

export function writeText(key: string, text: string, area: Area = 'localStorage'): void {
  attempt(area, (storage) => storage.setItem(key, text));
}

export function removeText(key: string, area: Area = 'localStorage'): void {
  attempt(area, (storage) => storage.removeItem(key));
}

export function keysUnder(prefix: string, area: Area = 'localStorage'): string[] {
  return (attempt(area, Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}
