import type { ReactElement } from 'react';
import { range } from '../../core/lists';
import { capitalised } from '../../core/words';
import { describePiece } from '../rules/narration';
import type { Position, Side } from '../rules/position';
import { VesselIcon } from './Vessel';

interface Props {
  position: Position;
  side: Side;
  /** Who holds it, when that is not simply the side. */
  owner?: string;
  toMove: boolean;
  held: number | null;
  /** Absent while this hand may not be played from. */
  onPick?: (size: number) => void;
}

export function Hand({ position, side, owner, toMove, held, onPick }: Props): ReactElement {
  const { pieces } = position.setup;
  return (
    <div
      role="group"
      aria-label={`${capitalised(side)} in hand`}
      data-narrow
      className={`card flex items-center border-2 pr-0.5 tall:block tall:px-1 roomy:block roomy:px-1 ${toMove ? 'border-accent' : 'border-dashed'}`}
    >
      <p className="w-13 shrink-0 pl-1 text-[0.625rem] leading-tight text-faded tall:w-auto tall:text-sm roomy:w-auto roomy:pt-1 roomy:text-sm">
        <b
          className={`block font-serif text-sm leading-none tall:mr-2 tall:inline tall:text-base roomy:mr-2 roomy:inline roomy:text-lg ${toMove ? 'text-accent' : 'text-ink'}`}
        >
          {capitalised(side)}
        </b>
        <span className="block tall:mr-2 tall:inline roomy:mr-2 roomy:inline">{owner}</span>
        {toMove && <b className="text-accent">to move</b>}
      </p>
      <div className="flex min-w-0 grow justify-center tall:grid tall:grid-cols-5 roomy:grid roomy:grid-cols-5">
        {range(1, pieces).map((size) =>
          position.hands[side].includes(size) ? (
            <button
              key={size}
              type="button"
              aria-label={describePiece({ side, size })}
              aria-pressed={onPick && held === size}
              disabled={!onPick}
              onClick={() => onPick?.(size)}
              className="h-11 min-w-0 flex-1 rounded-lg outline-accent -outline-offset-2 enabled:cursor-pointer enabled:hover:bg-rule/30 aria-pressed:bg-gold/50 aria-pressed:outline-2 roomy:h-[7.5dvh]"
            >
              <VesselIcon piece={{ side, size }} largest={pieces} className="size-full" />
            </button>
          ) : (
            <span
              key={size}
              aria-hidden="true"
              className="grid h-11 flex-1 place-items-center roomy:h-[7.5dvh]"
            >
              <span className="size-1.5 rounded-full bg-rule" />
            </span>
          ),
        )}
      </div>
    </div>
  );
}
