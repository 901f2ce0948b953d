import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { capitalised } from '../../../core/words';
import { describePiece } from '../rules/narration';
import { type Position, type Side, SIDES } from '../rules/position';
import type { Aim } from './useAim';
import { VesselIcon } from './Vessel';

interface Props {
  position: Position;
  /** The side whose pieces can be pressed, now or on its turn. The other's are only shown. */
  playing?: Side;
  /** Who holds each, when that is not simply the side. */
  owners?: Partial<Record<Side, string>>;
  aim?: Aim;
  /** Whether a person may move now. */
  enabled?: boolean;
}

/** Each piece needs 44 px, so where a row cannot give that, there are two. */
const TWO_ROWS: Partial<Record<number, string>> = {
  6: '@max-[264px]:grid-cols-3',
  7: '@max-[308px]:grid-cols-4',
  8: '@max-[352px]:grid-cols-4',
  9: '@max-[396px]:grid-cols-5',
};

function Hand({ position, side, playing, owners, aim, enabled }: Props & { side: Side }): ReactElement {
  const { pieces } = position.setup;
  const toMove = side === position.turn && !position.result;
  const isPlaying = side === playing;
  const name = [capitalised(side), owners?.[side]].filter(Boolean).join(' · ');
  const look = `border-2 bg-card ${toMove ? 'border-accent' : 'border-dashed border-rule'}`;
  const slots = range(1, pieces).map((size) => {
    const piece = { side, size };
    if (!position.hands[side].includes(size))
      return <span key={size} aria-hidden="true" className="m-auto size-1.5 rounded-full bg-rule" />;
    // The drawing stays as the turn passes, and only its button comes and goes.
    return (
      <span
        key={size}
        className="relative"
        {...(!isPlaying && { role: 'img', 'aria-label': describePiece(piece) })}
      >
        {isPlaying && (
          <button
            type="button"
            data-quick
            aria-label={describePiece(piece)}
            aria-pressed={aim?.held === size}
            disabled={!enabled}
            onClick={() => aim?.pick(size)}
            className="absolute inset-0 rounded-lg outline-accent -outline-offset-2 enabled:cursor-pointer enabled:hover:bg-rule/30 aria-pressed:bg-gold/50 aria-pressed:outline-2"
          />
        )}
        <VesselIcon
          piece={piece}
          largest={pieces}
          className="pointer-events-none absolute inset-0 size-full"
        />
      </span>
    );
  });
  const style = { '--pieces': pieces };
  const columns = 'grid grid-cols-[repeat(var(--pieces),minmax(0,1fr))]';

  return isPlaying ? (
    <div
      role="group"
      aria-label={`${capitalised(side)} in hand`}
      className={`@container relative mt-2 rounded-lg max-[25rem]:-mx-2 max-[25rem]:rounded-none max-[25rem]:border-x-0 ${look}`}
    >
      <p
        className={`absolute -top-2.5 left-3 max-w-[90%] truncate rounded bg-card px-1.5 text-xs font-bold ${toMove ? 'text-accent' : 'text-faded'}`}
      >{`${name}${toMove ? ' to move' : ''}`}</p>
      <div
        style={style}
        className={`${columns} auto-rows-[46px] pt-1 tall:auto-rows-[56px] roomy:auto-rows-[58px] ${TWO_ROWS[pieces] ?? ''}`}
      >
        {slots}
      </div>
    </div>
  ) : (
    <div
      role="group"
      aria-label={`${capitalised(side)} in hand`}
      className={`order-first flex items-center gap-1 rounded-lg px-1.5 ${look}`}
    >
      <p
        className={`max-w-[38%] shrink-0 truncate text-xs font-bold ${toMove ? 'text-accent' : 'text-faded'}`}
      >
        {name}
      </p>
      <div
        style={style}
        className={`${columns} grow auto-rows-[28px] tall:auto-rows-[38px] roomy:auto-rows-[40px]`}
      >
        {slots}
      </div>
    </div>
  );
}

export function Hands(props: Props): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-1">
      {SIDES.map((side) => (
        <Hand key={side} side={side} {...props} />
      ))}
    </div>
  );
}
