import { useEffect } from 'react';
import { create } from 'zustand';

interface Updates {
  /** Set while a new release is waiting. It reloads the page. */
  install: (() => void) | null;
  /** Set when it is time to tell a Safari player how to keep their progress. */
  safariAdvice: boolean;
  /** For a moment, once everything has been cached. */
  isNewlyOffline?: boolean;
  gamesUnderWay: number;
}

export const useUpdates = create<Updates>(() => ({ install: null, safariAdvice: false, gamesUnderWay: 0 }));

/** Holds back offers and advice until the function that it gives is called. */
export function holdBackOffers(): () => void {
  const count = (change: number): void =>
    useUpdates.setState(({ gamesUnderWay }) => ({ gamesUnderWay: gamesUnderWay + change }));
  count(1);
  return () => count(-1);
}

export function useUndisturbed(underWay: boolean): void {
  useEffect(() => (underWay ? holdBackOffers() : undefined), [underWay]);
}
