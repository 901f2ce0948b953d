import { type CSSProperties, type KeyboardEvent, type ReactElement, useState } from 'react';
import { range } from '../core/lists';
import { isShortcut } from '../platform/input-guards';

/** Counted from 0, from the top left. */
export interface Cell {
  row: number;
  column: number;
}

interface Props {
  label: string;
  size: number;
  /** Where the Tab key enters. */
  home: Cell;
  describe: (cell: Cell) => string;
  onChoose?: (cell: Cell, clicks: number) => void;
  /** A right click, or a long press. */
  onAlternate?: (cell: Cell) => void;
  /** The cell under the mouse or the keyboard's focus. */
  onPoint?: (cell: Cell | null) => void;
  /** The cell that the keyboard's focus has moved to. */
  onInspect?: (cell: Cell) => void;
  cellClass?: (cell: Cell) => string;
  style: CSSProperties;
}

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** Transparent cells laid over a board's drawing, for pointers, keyboards and screen readers. */
export function CellGrid({
  label,
  size,
  home,
  describe,
  onChoose,
  onAlternate,
  onPoint,
  onInspect,
  cellClass,
  style,
}: Props): ReactElement {
  const [focused, setFocused] = useState<Cell | null>(null);
  const tabStop = focused ?? home;
  const indexes = range(0, size - 1);

  function onKeyDown(event: KeyboardEvent<HTMLElement>, cell: Cell): void {
    if (isShortcut(event.nativeEvent)) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      const row = event.currentTarget.closest('[role=grid]')?.children[cell.row + arrow.row];
      const next = row?.children[cell.column + arrow.column];
      if (next instanceof HTMLElement) next.focus();
    } else if (onChoose && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      if (!event.repeat) onChoose(cell, 1);
    }
  }

  function focusOn(cell: Cell | null): void {
    setFocused(cell);
    onPoint?.(cell);
    if (cell) onInspect?.(cell);
  }

  return (
    <div role="grid" aria-label={label} className="absolute flex flex-col" style={style}>
      {indexes.map((row) => (
        <div key={row} role="row" className="flex flex-1">
          {indexes.map((column) => (
            <div
              key={column}
              role="gridcell"
              aria-label={describe({ row, column })}
              tabIndex={row === tabStop.row && column === tabStop.column ? 0 : -1}
              className={`flex-1 rounded-lg -outline-offset-3 ${cellClass?.({ row, column }) ?? ''}`}
              onKeyDown={(event) => onKeyDown(event, { row, column })}
              onFocus={() => focusOn({ row, column })}
              onBlur={() => focusOn(null)}
              onPointerEnter={() => onPoint?.({ row, column })}
              onPointerLeave={() => onPoint?.(null)}
              // A click must not leave focus in the grid, where the arrows inspect instead of playing.
              onMouseDown={(event) => {
                event.preventDefault();
                // In another page's frame, that also stops the click from bringing the keyboard here.
                window.focus();
                if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
              }}
              onClick={(event) => onChoose?.({ row, column }, event.detail)}
              onContextMenu={(event) => {
                if (onAlternate) event.preventDefault();
                onAlternate?.({ row, column });
              }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
