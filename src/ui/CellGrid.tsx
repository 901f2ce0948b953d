import { type CSSProperties, memo, type ReactElement, type SyntheticEvent, useState } from 'react';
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

/** A move changes a few cells, so the rest are left alone. The grid hears their events. */
const GridCell = memo(function GridCell(props: {
  label: string;
  isTabStop: boolean;
  className?: string;
}): ReactElement {
  return (
    <div
      role="gridcell"
      aria-label={props.label}
      tabIndex={props.isTabStop ? 0 : -1}
      className={`flex-1 rounded-lg -outline-offset-3 ${props.className ?? ''}`}
    />
  );
});

/** Gives a handler that acts on the cell that an event came from. */
function onCell<Event extends SyntheticEvent>(
  act: (cell: Cell, event: Event) => void,
): (event: Event) => void {
  const placeOf = (element: Element): number => [...element.parentElement!.children].indexOf(element);
  return (event) => {
    const target = event.target as Element;
    if (target.getAttribute('role') === 'gridcell')
      act({ row: placeOf(target.parentElement!), column: placeOf(target) }, event);
  };
}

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

  function focusOn(cell: Cell | null): void {
    setFocused(cell);
    onPoint?.(cell);
    if (cell) onInspect?.(cell);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its cells take the focus
    <div
      role="grid"
      aria-label={label}
      className="absolute flex flex-col"
      style={style}
      onKeyDown={onCell((cell, event) => {
        if (isShortcut(event.nativeEvent)) return;
        const arrow = ARROWS[event.key];
        if (arrow) {
          event.preventDefault();
          (
            event.currentTarget.children[cell.row + arrow.row]?.children[cell.column + arrow.column] as
              | HTMLElement
              | undefined
          )?.focus();
        } else if (onChoose && (event.key === 'Enter' || event.key === ' ')) {
          event.preventDefault();
          if (!event.repeat) onChoose(cell, 1);
        }
      })}
      onFocus={onCell(focusOn)}
      onBlur={() => focusOn(null)}
      onPointerOver={onPoint && onCell(onPoint)}
      onPointerLeave={() => onPoint?.(null)}
      // A click must not leave focus in the grid, where the arrows inspect instead of playing.
      onMouseDown={(event) => {
        event.preventDefault();
        // In another page's frame, that also stops the click from bringing the keyboard here.
        window.focus();
        (document.activeElement as HTMLElement | null)?.blur();
      }}
      onClick={onCell((cell, event) => onChoose?.(cell, event.detail))}
      onContextMenu={onCell((cell, event) => {
        if (onAlternate) event.preventDefault();
        onAlternate?.(cell);
      })}
    >
      {indexes.map((row) => (
        <div key={row} role="row" className="flex flex-1">
          {indexes.map((column) => (
            <GridCell
              key={column}
              label={describe({ row, column })}
              isTabStop={row === tabStop.row && column === tabStop.column}
              className={cellClass?.({ row, column })}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
