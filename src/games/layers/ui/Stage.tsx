import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { announce } from '../../../platform/announcement';
import { playSound, type Sound } from '../../../platform/sound';
import { useTimeout } from '../../../ui/useTimeout';
import { type Happening, watchRun } from '../rules/peril';
import type { Run } from '../rules/physics';
import type { Playback } from '../rules/playback';
import { layerAt, stratumOf } from '../rules/strata';
import { Cavern } from './Cavern';
import { Counters, type CountersHandle } from './Counters';
import type { Company } from './painter';
import { ShaftCanvas } from './ShaftCanvas';

interface Props {
  playback: Playback;
  company?: Company;
  running: boolean;
  /** A few words under the counters. */
  note?: string;
  tools: ReactNode;
  onFrame: (run: Run) => void;
  /** Laid over the shaft. */
  children?: ReactNode;
}

const BANNER_MS = 1200;

const SOUNDS: Record<Happening, Sound> = {
  floor: 'step',
  stratum: 'question',
  hundredth: 'won',
  danger: 'refused',
  'near-miss': 'right',
};

/** The shaft with its counters, for a live run and a replay alike. */
export function Stage({ playback, company, running, note, tools, onFrame, children }: Props): ReactElement {
  const counters = useRef<CountersHandle>(null);
  const [notice] = useState(() => watchRun(playback.tape.run));
  const [stratum, setStratum] = useState(stratumOf(layerAt(playback.tape.run.floors)));
  const [banner, setBanner] = useState(() => announce(''));

  useTimeout(banner, banner.text !== '' && BANNER_MS, () => setBanner(announce('')));

  function afterFrame(): void {
    const { run } = playback.tape;
    counters.current?.refresh();
    const happening = notice(run);
    if (happening) playSound(SOUNDS[happening]);
    if (happening === 'stratum' || happening === 'hundredth') setStratum(stratumOf(layerAt(run.floors)));
    if (happening === 'stratum') setBanner(announce(stratumOf(layerAt(run.floors))));
    if (happening === 'hundredth') setBanner(announce(`${run.floors} floors down!`));
    if (happening === 'near-miss') setBanner(announce('Close shave!'));
    onFrame(run);
  }

  return (
    <div className="relative isolate grid min-h-48 grow grid-cols-[1fr_auto] grid-rows-[auto_minmax(0,1fr)] gap-1.5 p-2 pt-1.5 wide:grid-cols-[1fr_minmax(0,58dvh)_1fr] wide:grid-rows-1 wide:gap-4 wide:py-0">
      <Cavern stratum={stratum} />
      <Counters ref={counters} tape={playback.tape} ghost={company?.ghost} note={note} />
      <div className="flex flex-wrap items-start gap-1 wide:order-last wide:pt-3">{tools}</div>
      <div className="relative col-span-2 grid place-items-center [container-type:size] wide:col-span-1">
        <ShaftCanvas playback={playback} company={company} running={running} onFrame={afterFrame} />
        <p role="status" className="pointer-events-none absolute top-[6%]">
          {banner.text && (
            <span
              key={banner.serial}
              className="card block animate-appear border-accent px-4 py-1 font-serif text-2xl font-bold text-accent"
            >
              {banner.text}
            </span>
          )}
        </p>
        {children}
      </div>
    </div>
  );
}
