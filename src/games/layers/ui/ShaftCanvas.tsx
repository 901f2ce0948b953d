import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { FIELD_WIDTH } from '../rules/physics';
import { Playback } from '../rules/playback';
import { CANVAS_HEIGHT, type Company, makePainter } from './painter';
import { useCanvas } from './useCanvas';

interface Props {
  playback: Playback;
  company?: Company;
  running: boolean;
  onFrame: () => void;
}

/** Owns the frame loop, which React takes no part in. */
export function ShaftCanvas({ playback, company = {}, running, onFrame }: Props): ReactElement {
  const repaint = useRef(() => {});
  const afterFrame = useEffectEvent(onFrame);
  const ref = useCanvas(playback, (canvas) => {
    const paint = makePainter(canvas);
    repaint.current = () => {
      company.ghost?.tape.advanceTo(playback.tape.run.step);
      paint(playback.tape, playback.blend, company);
    };
    repaint.current();
  });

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

  // Whole pixels keep it sharp, in a browser that can round.
  return (
    <div
      role="img"
      aria-label="The mine shaft"
      className="w-(--fit) overflow-hidden rounded-md outline-2 outline-faded supports-[width:round(down,1px,1px)]:w-[round(down,var(--fit),1px)] wide:rounded-none wide:outline-8 wide:outline-wood"
      style={{ '--fit': `min(100cqw, ${(100 * FIELD_WIDTH) / CANVAS_HEIGHT}cqh)` }}
    >
      <canvas ref={ref} className="w-full" style={{ aspectRatio: `${FIELD_WIDTH} / ${CANVAS_HEIGHT}` }} />
    </div>
  );
}
