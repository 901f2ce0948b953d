import { useEffect } from 'react';
import { create } from 'zustand';

interface Updates {
  /** Set while a new release is waiting. It reloads the page. */
  install: (() => void) | null;
  gamesUnderWay: number;
}

export const useUpdates = create<Updates>(() => ({ install: null, gamesUnderWay: 0 }));

/** Holds back the offer of a new release while the game on screen is being played. */
export function useUndisturbed(underWay: boolean): void {
  useEffect(() => {
    if (!underWay) return undefined;
    const count = (change: number): void =>
      useUpdates.setState(({ gamesUnderWay }) => ({ gamesUnderWay: gamesUnderWay + change }));
    count(1);
    return () => count(-1);
  }, [underWay]);
}
