import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../ui/Icon';
import { useKeys } from '../../ui/useKeys';
import { type Direction, DIRECTION_NAMES } from '../rules/grid';

export const ARROWS: { direction: Direction; keys: string[]; place: string; turn: string }[] = [
  { direction: 'N', keys: ['KeyW', 'ArrowUp'], place: 'col-start-2 row-start-1', turn: '' },
  { direction: 'W', keys: ['KeyA', 'ArrowLeft'], place: 'row-start-2', turn: '-rotate-90' },
  { direction: 'S', keys: ['KeyS', 'ArrowDown'], place: 'row-start-2', turn: 'rotate-180' },
  { direction: 'E', keys: ['KeyD', 'ArrowRight'], place: 'row-start-2', turn: 'rotate-90' },
];

interface Props {
  onStep: (direction: Direction) => void;
  /** Up to two tools, for the corners beside North. */
  children?: ReactNode;
}

export function useArrowKeys(onStep: Props['onStep']): void {
  useKeys(
    Object.fromEntries(
      ARROWS.flatMap(({ direction, keys }) => keys.map((key) => [key, () => onStep(direction)])),
    ),
  );
}

export function ArrowPad({ onStep, children }: Props): ReactElement {
  useArrowKeys(onStep);
  return (
    <div className="grid shrink-0 grid-cols-3 place-items-center gap-1 self-center">
      {ARROWS.map(({ direction, place, turn }) => (
        <button
          key={direction}
          type="button"
          aria-label={DIRECTION_NAMES[direction]}
          className={`button size-12 px-0 tall:size-15 roomy:size-16 ${place}`}
          onClick={() => onStep(direction)}
        >
          <Icon name="arrow" className={`size-6 ${turn}`} />
        </button>
      ))}
      {children}
    </div>
  );
}
