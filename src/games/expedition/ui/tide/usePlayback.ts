import { useState } from 'react';
import { playSound } from '../../../../platform/sound';
import { useTimeout } from '../../../../ui/useTimeout';
import type { Stop } from '../../tide/run';

const STEP_MS = 230;
const HOARD_MS = 420;

/** How many stops of a route have been run, going on to `until`; and a way to jump. With reduced motion it is always there. */
export function usePlayback(route: Stop[], until: number, from: number): [number, (shown: number) => void] {
  const [ran, setRan] = useState(from);
  const shown = matchMedia('(prefers-reduced-motion: reduce)').matches ? until : Math.min(ran, until);
  const gainsAt = (stop: number): boolean => (route[stop]?.gold ?? 0) > (route[stop - 1]?.gold ?? 0);
  const wait = shown === 0 || gainsAt(shown - 1) ? HOARD_MS : STEP_MS;

  useTimeout(shown, shown < until && wait, () => {
    playSound(gainsAt(shown) ? 'clink' : 'step');
    setRan(shown + 1);
  });
  return [shown, setRan];
}
