import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { isGameKey } from '../../../ui/useKeys';
import { COMMANDS } from '../rules/notation';

/** Calls `onStart` with the first letters of a command, when they are typed outside any box. */
export function useCommandStart(onStart: (letters: string) => void): void {
  const lastKey = useRef('');
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.length > 1 || !isGameKey(event)) return;
    const [before, key] = [lastKey.current, event.key.toLowerCase()];
    lastKey.current = key;
    // A key that aims or drops, as D does, begins a command only once the next letter is known.
    const letters = [before && before + key, /^Key[ADS]$/.test(event.code) ? '' : key].find(
      (start) => start && COMMANDS.some((command) => command.startsWith(start)),
    );
    if (!letters) return;
    event.preventDefault();
    onStart(letters);
  });

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, []);
}
