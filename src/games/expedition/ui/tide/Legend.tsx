import type { ReactElement, ReactNode } from 'react';
import { capitalised, plural } from '../../../../core/words';
import { freeSteps, type Scene } from '../../rules/tide-scene';
import { DEEP } from './heights';
import { BOAT, BURIED, FREE_STEP, guardPiece } from './pieces';

function Entry({ piece, children }: { piece: ReactNode; children: ReactNode }): ReactElement {
  return (
    <li className="flex items-center gap-1.5">
      <svg
        viewBox="-50 -50 100 100"
        aria-hidden="true"
        className="artwork size-[28px] shrink-0 overflow-visible"
      >
        {piece}
      </svg>
      {children}
    </li>
  );
}

function disc(colour: string, digit: number, textClass: string): ReactElement {
  return (
    <>
      <circle r="38" style={{ fill: colour }} className="stroke-outline" strokeWidth="5" />
      <text fontSize="52" className={`centred font-bold ${textClass}`}>
        {digit}
      </text>
    </>
  );
}

interface Props {
  scene: Scene;
  className?: string;
}

/** The chart's key, for what is on this island. */
export function Legend({ scene: { tide, guards }, className = '' }: Props): ReactElement {
  const kinds = new Map(guards.flatMap((guard) => (guard ? [[guard.kind, guard]] : [])));
  return (
    <ul
      aria-label="Key to the chart"
      className={`grid grid-cols-2 content-start gap-x-2 gap-y-0.5 text-xs leading-tight text-faded roomy:text-sm ${className}`}
    >
      <Entry piece={disc(DEEP, 4, 'fill-card')}>Dry for 4 more steps</Entry>
      <Entry piece={disc('var(--color-stone)', 9, 'fill-outline')}>Gold out of reach on foot</Entry>
      {[...kinds].map(([kind, guard]) => (
        <Entry key={kind} piece={guardPiece(guard)}>
          {`${capitalised(guard.name)}: ${plural(tide.laws.timeToOpen, 'step')}`}
        </Entry>
      ))}
      {tide.shore.hoards.some(({ lies }) => lies === 'buried') && (
        <Entry piece={BURIED}>Buried: needs a compass</Entry>
      )}
      {freeSteps(tide, 0).length > 0 && <Entry piece={FREE_STEP}>A step that takes no time</Entry>}
      <Entry piece={BOAT}>The boat: end here</Entry>
    </ul>
  );
}
