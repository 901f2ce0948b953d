import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { useSettings } from '../../../platform/settings';

/** Calls `prepare` whenever a canvas must be drawn afresh: at a new size, pixel ratio, theme or `topic`. */
export function useCanvas(
  topic: unknown,
  prepare: (canvas: HTMLCanvasElement) => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useSettings((settings) => settings.theme);
  const prepareLatest = useEffectEvent(prepare);
  useEffect(() => {
    const canvas = ref.current!;
    let watching = new AbortController();
    function refresh(): void {
      prepareLatest(canvas);
      watching.abort();
      watching = new AbortController();
      for (const query of ['(prefers-color-scheme: dark)', `(resolution: ${devicePixelRatio}dppx)`])
        matchMedia(query).addEventListener('change', refresh, { signal: watching.signal });
    }
    const resizes = new ResizeObserver(refresh);
    resizes.observe(canvas);
    return () => {
      resizes.disconnect();
      watching.abort();
    };
  }, [topic, theme]);
  return ref;
}
