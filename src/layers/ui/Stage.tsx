import { type ReactElement, type ReactNode, useEffect, useReducer, useState } from 'react';
import { announce } from '../../platform/announcement';
import { playSound, type Sound } from '../../platform/sound';
import { type Happening, watchRun } from '../rules/peril';
import { type Run, speedOf } from '../rules/physics';
import type { Playback } from '../rules/playback';
import type { Tape } from '../rules/tape';
import { ShaftCanvas } from './ShaftCanvas';

interface Props {
  playback: Playback;
  ghost?: Tape;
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
  hundredth: 'won',
  danger: 'refused',
  'near-miss': 'right',
};

/** The shaft with its counters, for a live run and a replay alike. */
export function Stage({ playback, ghost, running, note, tools, onFrame, children }: Props): ReactElement {
  const shown = playback.tape.run;
  const ghostFloors = ghost?.run.floors ?? 0;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [notice] = useState(() => watchRun(playback.tape.run));
  const [banner, setBanner] = useState(() => announce(''));

  useEffect(() => {
    if (!banner.text) return undefined;
    const timer = setTimeout(() => setBanner(announce('')), BANNER_MS);
    return () => clearTimeout(timer);
  }, [banner]);

  function afterFrame(): void {
    const { run } = playback.tape;
    if (
      run.floors !== shown.floors ||
      run.presses !== shown.presses ||
      run.level !== shown.level ||
      (ghost?.run.floors ?? 0) !== ghostFloors
    )
      redraw();
    const happening = notice(run);
    if (happening) playSound(SOUNDS[happening]);
    if (happening === 'hundredth') setBanner(announce(`${run.floors} floors down!`));
    if (happening === 'near-miss') setBanner(announce('Close shave!'));
    onFrame(run);
  }

  const counters = [
    `Floor ${shown.floors}`,
    `Speed ${(speedOf(shown) / 100).toFixed(2)}`,
    `Level ${shown.level}`,
    `Keys ${shown.presses}`,
  ];
  const notes = [
    note,
    ghost && `Ghost at ${ghost.run.floors}`,
    shown.lowestLevel !== shown.level && !ghost && `Ranked on level ${shown.lowestLevel}`,
  ];

  return (
    <div className="grid min-h-48 grow grid-cols-[1fr_auto] grid-rows-[auto_minmax(0,1fr)] gap-1.5 p-2 pt-1.5 wide:grid-cols-[1fr_minmax(0,58dvh)_1fr] wide:grid-rows-1 wide:gap-4">
      <div className="wide:justify-self-end">
        <ul
          aria-label="Counters"
          className="grid grid-cols-[7rem_auto] font-serif text-lg leading-[1.375rem] font-bold tabular-nums wide:w-36 wide:grid-cols-1 wide:gap-1 roomy:w-44 roomy:text-2xl"
        >
          {counters.map((counter, index) => (
            <li key={index} className="first:text-accent wide:first:text-3xl">
              {counter}
            </li>
          ))}
        </ul>
        <p className="absolute z-1 mt-9 ml-3 rounded bg-card px-2 text-sm font-semibold empty:hidden wide:static wide:mt-2 wide:ml-0 wide:w-36 wide:bg-[transparent] wide:px-0">
          {notes.filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className="flex items-start gap-1 wide:order-last">{tools}</div>
      <div className="relative col-span-2 grid place-items-center [container-type:size] wide:col-span-1">
        <ShaftCanvas playback={playback} ghost={ghost} running={running} onFrame={afterFrame} />
        <p role="status" className="pointer-events-none absolute top-[6%]">
          {banner.text && (
            <span
              key={banner.serial}
              className="card block   animate-appear border-accent px-4 py-1 font-serif text-2xl font-bold text-accent"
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
