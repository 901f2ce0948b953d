import { useSyncExternalStore } from 'react';
import { laterPeople } from './person';

/** The browser tells only other tabs of a change to localStorage. */
const OWN_CHANGE = 'peoplechange';

function subscribe(onChange: () => void): () => void {
  const stop = new AbortController();
  for (const type of ['storage', OWN_CHANGE])
    window.addEventListener(type, onChange, { signal: stop.signal });
  return () => stop.abort();
}

export function tellPeopleChanged(): void {
  window.dispatchEvent(new Event(OWN_CHANGE));
}

/** Whether this device has more than one person. */
export function useIsShared(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => laterPeople().length > 0,
    () => false,
  );
}
