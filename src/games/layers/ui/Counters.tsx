import { type ReactElement, type Ref, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { type Run, speedOf } from '../rules/physics';
import type { Tape } from '../rules/tape';
import type { Company } from './painter';

export interface CountersHandle {
  refresh: () => void;
}

interface Props {
  tape: Tape;
  ghost?: Company['ghost'];
  note?: string;
  ref: Ref<CountersHandle>;
}

function notesOn(run: Run, note?: string, ghost?: Company['ghost']): string {
  const ranking = run.lowestLevel !== run.level && `Ranked on level ${run.lowestLevel}`;
  return [note, ghost ? `${ghost.name} at ${ghost.tape.advanceTo(run.step).run.floors}` : ranking]
    .filter(Boolean)
    .join(' · ');
}

/** The frame loop writes these itself: waking React several times a second cost more than drawing the shaft. */
export function Counters({ tape, ghost, note, ref }: Props): ReactElement {
  const panel = useRef<HTMLDivElement>(null);

  function refresh(): void {
    const { run } = tape;
    const speed = (speedOf(run) / 100).toFixed(2);
    const texts = [
      `Floor ${run.floors}`,
      `Speed ${speed}`,
      `Level ${run.level}`,
      `Keys ${run.presses}`,
      notesOn(run, note, ghost),
    ];
    panel.current?.querySelectorAll('li, p').forEach((line, index) => {
      if (line.textContent !== texts[index]) line.textContent = texts[index]!;
    });
  }
  useImperativeHandle(ref, () => ({ refresh }));
  useLayoutEffect(refresh);

  return (
    <div
      ref={panel}
      translate="no"
      className="rounded-lg border-faded wide:mt-3 wide:self-start wide:justify-self-end wide:border wide:bg-card wide:p-3"
    >
      <ul
        aria-label="Counters"
        className="grid grid-cols-[repeat(auto-fill,6.5rem)] font-serif text-lg leading-[1.375rem] font-bold tabular-nums wide:w-36 wide:grid-cols-1 wide:gap-1 roomy:w-44 roomy:text-2xl"
      >
        <li className="text-accent wide:text-3xl" />
        <li />
        <li />
        <li />
      </ul>
      <p className="absolute bottom-3 left-1/2 z-1 -translate-x-1/2 rounded bg-card px-2 text-sm font-semibold whitespace-nowrap empty:hidden wide:static wide:mt-2 wide:w-36 wide:translate-x-0 wide:bg-[transparent] wide:px-0 wide:whitespace-normal" />
    </div>
  );
}
