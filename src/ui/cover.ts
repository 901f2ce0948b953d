// A modal opens on top of any other. So while something must be read first, the page's own dialogs wait.
import { createContext, useLayoutEffect } from 'react';
import { create } from 'zustand';

export const useCovers = create<number>(() => 0);

/** True within a page that is covered. */
export const IsCovered = createContext(false);

export function useCoverPage(): void {
  useLayoutEffect(() => {
    useCovers.setState((count) => count + 1);
    return () => useCovers.setState((count) => count - 1);
  }, []);
}
