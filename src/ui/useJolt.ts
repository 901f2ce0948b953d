import { type RefObject, useEffect, useRef } from 'react';

/** Shakes an element each time that `cause` becomes something new, other than null. */
export function useJolt<T extends Element>(cause: unknown, delay = 0): RefObject<T | null> {
  const ref = useRef<T>(null);
  useEffect(() => {
    if (cause === null || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    ref.current?.animate?.(
      { translate: ['0 0', '-2px 5px', '3px -2px', '-1px 1px', '0 0'] },
      { duration: 240, delay },
    );
  }, [cause, delay]);
  return ref;
}
