import { type ReactElement, useState } from 'react';
import { Playback } from '../rules/playback';
import { Tape } from '../rules/tape';
import { ShaftCanvas } from './ShaftCanvas';

const SAMPLE_SHAFT = [110, 170, 230, 150, 240, 170, 90];

/** A still of the shaft, beside the menus where there is room for it. */
export function Backdrop(): ReactElement {
  const [playback] = useState(() => {
    const log = [{ step: 0, input: 'L' } as const, { step: 34, input: 'R' } as const];
    return new Playback(new Tape(SAMPLE_SHAFT, 1, log, SAMPLE_SHAFT.length).advanceTo(80));
  });
  return (
    <div className="hidden w-[50dvh] place-items-center self-stretch [container-type:size] roomy:grid">
      <ShaftCanvas playback={playback} running={false} onFrame={() => undefined} />
    </div>
  );
}
