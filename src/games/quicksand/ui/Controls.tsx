import { type ReactElement, type ReactNode, useRef } from 'react';
import { DIRECTION_NAMES } from '../../../island/rules/grid';
import { ARROWS, useArrowKeys } from '../../../island/ui/ArrowPad';
import { Button, IconButton } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { hintedDig } from '../rules/bearings';
import { nameOf } from '../rules/isle';
import { Markers } from './Markers';
import type { Board } from './useBoard';

interface Props {
  board: Board;
  /** Offered in place of Step, once only the dig is left and the player is where any hint says. */
  onDig?: () => void;
  /** Takes the place of the arrow buttons. */
  children?: ReactNode;
}

export function Controls({ board, onDig, children }: Props): ReactElement {
  const { game, footing, bearings, sight } = board;
  const { chosen, canStep, head, step } = footing;
  const row = useRef<HTMLDivElement>(null);
  useArrowKeys(head, row);
  const site = hintedDig(game) ?? (bearings.isDigging ? game.player : null);
  const goal = chosen === null && onDig ? site : null;
  const digs = goal === game.player && onDig;
  const square = goal ?? (canStep ? chosen : null);
  const [verb, name] = [digs ? 'Dig' : 'Step', square !== null && nameOf(sight.isle, square)];
  return (
    <div
      ref={row}
      data-quick
      className={`flex flex-wrap gap-1 ${children ? '' : 'max-[350px]:-mx-[7px] max-[350px]:gap-px'}`}
    >
      {children ??
        ARROWS.toSorted((a, b) => 'WNSE'.indexOf(a.direction) - 'WNSE'.indexOf(b.direction)).map(
          ({ direction, turn }) => (
            <IconButton
              icon="arrow"
              turn={turn}
              key={direction}
              label={DIRECTION_NAMES[direction]}
              onClick={() => head(direction)}
            />
          ),
        )}
      <div className="flex grow-2 basis-22 gap-[inherit]">
        <Markers board={board} />
      </div>
      <Button
        primary={Boolean(name)}
        className="grow basis-11 flex-col gap-0 px-0 text-sm leading-none"
        aria-label={name ? `${verb} ${digs ? 'at' : 'to'} ${name}` : verb}
        aria-keyshortcuts={digs ? 'X' : goal === null ? 'Enter' : undefined}
        aria-disabled={!name}
        onClick={digs ? firstTap(onDig) : goal === null ? step : () => footing.press(goal)}
      >
        {verb}
        {name && <span className="font-serif text-xs">{name}</span>}
      </Button>
    </div>
  );
}
