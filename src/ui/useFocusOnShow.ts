import { type RefObject, useEffect, useRef } from 'react';

/** Moves focus to the element's `data-focus` child, when it appears and whenever `step` changes. */
export function useFocusOnShow<T extends HTMLElement>(step?: unknown): RefObject<T | null> {
  const ref = useRef<T>(null);
  useEffect(() => {
    ref.current?.querySelector<HTMLElement>('[data-focus]')?.focus();
  }, [step]);
  return ref;
}
