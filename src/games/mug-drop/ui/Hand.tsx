import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { capitalised } from '../../../core/words';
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
  /** Keeps to one row, however much room the screen has. */
  compact?: boolean;
  /** Absent while this hand may not be played from. */
  onPick?: (size: number) => void;
}

export function Hand({ position, side, owner, toMove, held, compact, onPick }: Props): ReactElement {
  const { pieces } = position.setup;
  return (
    <div
      role="group"
      aria-label={`${capitalised(side)} in hand`}
      data-narrow
      data-ample={compact ? undefined : ''}
      className={`card flex items-center border-2 pr-0.5 ample:block ample:px-1 ${toMove ? 'border-accent' : 'border-dashed'}`}
    >
      <p className="w-13 shrink-0 pl-1 text-[0.625rem] leading-tight text-faded ample:w-auto ample:text-sm">
        <b
          className={`block font-serif text-sm leading-none ample:mr-2 ample:inline ample:text-base ${toMove ? 'text-accent' : 'text-ink'}`}
        >
          {capitalised(side)}
        </b>
        <span className="block ample:mr-2 ample:inline">{owner}</span>
        {toMove && <b className="text-accent">to move</b>}
      </p>
      <div className="flex min-w-0 grow justify-center ample:grid ample:grid-cols-5">
        {range(1, pieces).map((size) =>
          position.hands[side].includes(size) ? (
            <button
              key={size}
              type="button"
              aria-label={describePiece({ side, size })}
              aria-pressed={onPick && held === size}
              disabled={!onPick}
              onClick={() => onPick?.(size)}
              className="h-11 min-w-0 flex-1 rounded-lg outline-accent -outline-offset-2 enabled:cursor-pointer enabled:hover:bg-rule/30 aria-pressed:bg-gold/50 aria-pressed:outline-2 ample:h-[max(2.75rem,5.2dvh)]"
            >
              <VesselIcon piece={{ side, size }} largest={pieces} className="size-full" />
            </button>
          ) : (
            <span
              key={size}
              aria-hidden="true"
              className="grid h-11 flex-1 place-items-center ample:h-[max(2.75rem,5.2dvh)]"
            >
              <span className="size-1.5 rounded-full bg-rule" />
            </span>
          ),
        )}
      </div>
    </div>
  );
}
