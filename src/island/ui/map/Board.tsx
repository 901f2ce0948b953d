import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { CellGrid } from '../../../ui/CellGrid';
import { type Live, now } from '../../../ui/live';
import { type Direction, fromCell, type Point, toCell } from '../../rules/grid';
import { insetFor } from './geometry';
import { useSwipe } from './useSwipe';

interface Props {
  size: number;
  /** Where the Tab key enters. */
  home: Live<Point>;
  describe: (square: Point) => string;
  isInviting?: (square: Point) => boolean;
  onChoose?: (square: Point, clicks: number) => void;
  /** A right click, or a long press. */
  onAlternate?: (square: Point) => void;
  /** The square under the mouse or the keyboard's focus. */
  onPoint?: (square: Point | null) => void;
  /** The square that the keyboard's focus has moved to. */
  onInspect?: (square: Point) => void;
  onSwipe?: (direction: Direction) => void;
  style?: CSSProperties;
  /** Its sheets, from the bottom up. */
  children: ReactNode;
}

/** Any mode's chart: a pile of sheets, under the squares that take its input and name it for screen readers. */
export function Board({
  size,
  home,
  describe,
  isInviting,
  onChoose,
  onAlternate,
  onPoint,
  onInspect,
  onSwipe,
  style,
  children,
}: Props): ReactElement {
  const swipe = useSwipe(onSwipe);
  return (
    <div
      translate="no"
      className="relative size-[100cqmin] select-none [contain:strict]"
      style={style}
      {...swipe}
    >
      {children}
      <CellGrid
        label="Map"
        size={size}
        style={insetFor(size)}
        home={() => toCell(now(home), size)}
        describe={(cell) => describe(fromCell(cell, size))}
        isInviting={isInviting && ((cell) => isInviting(fromCell(cell, size)))}
        onChoose={onChoose && ((cell, clicks) => onChoose(fromCell(cell, size), clicks))}
        onAlternate={onAlternate && ((cell) => onAlternate(fromCell(cell, size)))}
        onPoint={onPoint && ((cell) => onPoint(cell && fromCell(cell, size)))}
        onInspect={onInspect && ((cell) => onInspect(fromCell(cell, size)))}
      />
    </div>
  );
}
