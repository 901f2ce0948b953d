import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { FIELD_WIDTH } from '../rules/physics';
import type { Playback } from '../rules/playback';
import type { Tape } from '../rules/tape';
import { CANVAS_HEIGHT, makePainter } from './painter';

interface Props {
  playback: Playback;
  ghost?: Tape;
  running: boolean;
  onFrame: () => void;
}

/** Owns the frame loop, which React takes no part in. */
export function ShaftCanvas({ playback, ghost, running, onFrame }: Props): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  const repaint = useRef(() => {});
  const afterFrame = useEffectEvent(onFrame);

  useEffect(() => {
    const canvas = ref.current!;
    let watching = new AbortController();
    function prepare(): void {
      const paint = makePainter(canvas);
      repaint.current = () => paint(playback.tape, playback.blend, ghost?.advanceTo(playback.tape.run.step));
      repaint.current();
      watching.abort();
      watching = new AbortController();
      for (const query of ['(prefers-color-scheme: dark)', `(resolution: ${devicePixelRatio}dppx)`]) {
        matchMedia(query).addEventListener('change', prepare, { signal: watching.signal });
      }
    }
    const resizes = new ResizeObserver(prepare);
    resizes.observe(canvas);
    return () => {
      resizes.disconnect();
      watching.abort();
    };
  }, [playback, ghost]);

  useEffect(() => {
    if (!running) return undefined;
    let request = requestAnimationFrame(function frame(now) {
      playback.frame(now);
      repaint.current();
      if (!playback.tape.run.ending) request = requestAnimationFrame(frame);
      afterFrame();
    });
    return () => {
      cancelAnimationFrame(request);
      playback.stop();
    };
  }, [playback, running]);

  return (
    <div
      role="img"
      aria-label="The mine shaft"
      className="overflow-hidden rounded-md outline-2 outline-faded"
      style={{ width: `round(down, min(100cqw, ${(100 * FIELD_WIDTH) / CANVAS_HEIGHT}cqh), 1px)` }}
    >
      <canvas ref={ref} className="w-full" style={{ aspectRatio: `${FIELD_WIDTH} / ${CANVAS_HEIGHT}` }} />
    </div>
  );
}
