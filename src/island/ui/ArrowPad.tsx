import type { ReactElement, ReactNode, RefObject } from 'react';
import { Button } from '../../ui/Button';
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
  /** Whether it is one row on a short screen. */
  isLow?: boolean;
  /** Tools. The first two take the corners beside North. */
  children?: ReactNode;
}

export function useArrowKeys(onStep: Props['onStep'], inside?: RefObject<Element | null>): void {
  useKeys(
    Object.fromEntries(
      ARROWS.flatMap(({ direction, keys }) => keys.map((key) => [key, () => onStep(direction)])),
    ),
    inside,
  );
}

export function ArrowPad({ onStep, isLow, children }: Props): ReactElement {
  useArrowKeys(onStep);
  return (
    <div
      className={`mx-auto shrink-0 grid-cols-[repeat(3,auto)] place-items-center gap-[3px] self-center ${isLow ? 'flex flex-wrap justify-center tall:grid roomy:grid' : 'grid'}`}
    >
      {ARROWS.map(({ direction, place, turn }) => (
        <Button
          key={direction}
          data-quick
          aria-label={DIRECTION_NAMES[direction]}
          className={`min-h-0 min-w-0 px-0 ${isLow ? 'size-[44px]' : 'size-[48px]'} tall:h-[64px] tall:w-[88px] roomy:size-[64px] ${place}`}
          onClick={() => onStep(direction)}
        >
          <Icon name="arrow" className={`size-[24px] ${turn}`} />
        </Button>
      ))}
      {children}
    </div>
  );
}
