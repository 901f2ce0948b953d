import { useSyncExternalStore } from 'react';
import { type Day, localDay } from '../core/days';

const CHECK_EVERY_MS = 10_000;

export function watchClock(check: () => void): () => void {
  const timer = setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

export function useToday(): Day {
  return useSyncExternalStore(watchClock, () => localDay(new Date()));
}
