// Lets a move reach the screen without React: each thing that moves watches its own value, and rewrites its own element.
import { createContext, type RefObject, use, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { rememberingLast } from '../core/remembering';

/** A value, or a way to read one that changes between renders. */
export type Live<T> = T | (() => T);

/** Subscribes to the store that the live values below it are read from. */
export const LiveStore = createContext<(listener: () => void) => () => void>(() => () => undefined);

export function now<T>(live: Live<T>): T {
  return typeof live === 'function' ? (live as () => T)() : live;
}

/** It is worked out again only when its source has changed. */
export function derived<From, T>(source: Live<From>, work: (from: From) => T): () => T {
  const valueOf = rememberingLast(work);
  return () => valueOf(now(source));
}

/** Gives the ref for an element, and calls `paint` whenever the value is new. All that it paints must follow from that value. */
export function usePainted<Target extends Element, T>(
  live: Live<T>,
  paint: (element: Target, value: T, before?: T) => void,
): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  const painted = useRef<T>(undefined);
  const subscribe = use(LiveStore);
  useLayoutEffect(() => {
    function update(): void {
      const value = now(live);
      if (value !== painted.current) paint(ref.current!, value, painted.current);
      painted.current = value;
    }
    update();
    return subscribe(update);
  });
  return ref;
}

/** Renders the component again when the value changes: for what few moves change. */
export function useLive<T>(live: Live<T>): T {
  return useSyncExternalStore(use(LiveStore), () => now(live));
}
