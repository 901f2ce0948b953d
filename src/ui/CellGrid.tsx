import { type CSSProperties, memo, type ReactElement, type SyntheticEvent, useState } from 'react';
import { range } from '../core/lists';
import { isShortcut } from '../platform/input-guards';
import { type Live, now, useLive, usePainted } from './live';

/** Counted from 0, from the top left. */
interface Cell {
  row: number;
  column: number;
}

interface Props {
  label: string;
  size: number;
  /** Where the Tab key enters. */
  home: Live<Cell>;
  describe: (cell: Cell) => string;
  onChoose?: (cell: Cell, clicks: number) => void;
  /** A right click, or a long press. */
  onAlternate?: (cell: Cell) => void;
  /** The cell under the mouse or the keyboard's focus. */
  onPoint?: (cell: Cell | null) => void;
  /** The cell that the keyboard's focus has moved to. */
  onInspect?: (cell: Cell) => void;
  /** Whether a cell lights up under the mouse. Without it, all do that have an `onChoose`. */
  isInviting?: (cell: Cell) => boolean;
  style: CSSProperties;
}

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

function cellsOf(size: number): Cell[] {
  return range(0, size * size - 1).map((place) => ({ row: Math.floor(place / size), column: place % size }));
}

function placeOf({ row, column }: Cell, size: number): number {
  return row * size + column;
}

/** Drawn once. The grid hears their events, and writes their names. */
const Cells = memo(function Cells({ size }: { size: number }): ReactElement[] {
  const indexes = range(0, size - 1);
  return indexes.map((row) => (
    <div key={row} role="row" className="flex flex-1">
      {indexes.map((column) => (
        // oxlint-disable-next-line jsx-a11y/control-has-associated-label -- the grid writes it
        <div key={column} role="gridcell" tabIndex={-1} className="flex-1 rounded-lg -outline-offset-3" />
      ))}
    </div>
  ));
});

/** Gives a handler that acts on the cell that an event came from. */
function onCell<Event extends SyntheticEvent>(
  act: (cell: Cell, event: Event) => void,
): (event: Event) => void {
  const indexOf = (element: Element): number => [...element.parentElement!.children].indexOf(element);
  return (event) => {
    const target = event.target as Element;
    if (target.getAttribute('role') === 'gridcell')
      act({ row: indexOf(target.parentElement!), column: indexOf(target) }, event);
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
  isInviting,
  style,
}: Props): ReactElement {
  const [focused, setFocused] = useState<Cell | null>(null);
  const [hovered, setHovered] = useState<Cell | null>(null);
  const isLit = useLive(() => Boolean(hovered && onChoose && (isInviting?.(hovered) ?? true)));

  const cells = cellsOf(size);
  const grid = usePainted(
    () => ({ names: cells.map(describe), tabStop: placeOf(focused ?? now(home), size) }),
    (element: HTMLDivElement, { names, tabStop }, before) => {
      const at = (place: number): Element =>
        element.children[Math.floor(place / size)]!.children[place % size]!;
      const isFresh = before?.names.length !== names.length;
      names.forEach((name, place) => {
        if (isFresh || name !== before.names[place]) at(place).setAttribute('aria-label', name);
      });
      if (!isFresh && tabStop === before.tabStop) return;
      if (!isFresh) at(before.tabStop).setAttribute('tabindex', '-1');
      at(tabStop).setAttribute('tabindex', '0');
    },
  );

  function focusOn(cell: Cell | null): void {
    setFocused(cell);
    onPoint?.(cell);
    if (cell) onInspect?.(cell);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its cells take the focus
    <div
      ref={grid}
      role="grid"
      data-quick
      aria-label={label}
      className={`absolute flex flex-col ${isLit ? 'cursor-pointer *:*:hover:bg-glow/25' : ''}`}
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
      onPointerOver={onCell((cell, { pointerType }) => {
        if (pointerType === 'mouse') setHovered(cell);
        onPoint?.(cell);
      })}
      onPointerLeave={() => {
        setHovered(null);
        onPoint?.(null);
      }}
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
      <Cells key={size} size={size} />
    </div>
  );
}
