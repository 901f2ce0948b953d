import { type CSSProperties, type ReactElement, useState } from 'react';
import { range } from '../../../core/lists';
import { CellGrid } from '../../../ui/CellGrid';
import { describeCell, describeLanding } from '../rules/narration';
import { type Landing, landingOf, type Position, type Spot } from '../rules/position';
import { MARGIN, Shelves, SQUARE } from './Shelves';
import { Vessel } from './Vessel';

interface Props {
  position: Position;
  /** The size picked up, if any. */
  held: number | null;
  /** The column that the keyboard has chosen. */
  aimed: number | null;
  onColumn: (column: number) => void;
}

export function Rack({ position, held, aimed, onColumn }: Props): ReactElement {
  const { setup, columns, last, winningLine } = position;
  const [pointed, setPointed] = useState<number | null>(null);
  const span = setup.board * SQUARE + 2 * MARGIN;
  const centre = ({ column, height }: Spot): string =>
    `${(column - 0.5) * SQUARE} ${(setup.board - height - 0.5) * SQUARE}`;
  const focus = pointed ?? aimed;

  // A finger cannot hover, so every column shows its landing as soon as a piece is picked up.
  const previews =
    held === null
      ? []
      : range(1, setup.board).flatMap((column) => landingOf(position, { column, size: held }) ?? []);
  const doomed = previews.flatMap(({ column, height, removed }) =>
    removed.map((_, above) => ({ column, height: height + above })),
  );
  const fall = ({ height }: Landing): CSSProperties =>
    ({ '--fall': `${(height - setup.board) * SQUARE}px` }) as CSSProperties;
  const isLast = ({ column, height }: Spot): boolean => last?.column === column && last.height === height;

  return (
    <div className="relative size-[100cqmin] touch-pinch-zoom select-none">
      <svg
        viewBox={`${-MARGIN} ${-MARGIN} ${span} ${span}`}
        aria-hidden="true"
        className="artwork absolute inset-0"
      >
        <Shelves size={setup.board} />
        {focus !== null && !position.result && (
          <rect
            x={(focus - 1) * SQUARE}
            width={SQUARE}
            height={setup.board * SQUARE}
            className="fill-glow/20 stroke-accent"
            strokeWidth="4"
          />
        )}
        {winningLine.length > 0 && (
          <path
            d={`M${centre(winningLine[0]!)}L${centre(winningLine.at(-1)!)}`}
            className="animate-appear stroke-gold"
            strokeWidth="96"
            opacity=".75"
          />
        )}
        {last?.removed.map((piece, above) => (
          <g
            key={`${piece.side}${piece.size}`}
            transform={`translate(${centre({ column: last.column, height: last.height + above })})`}
          >
            <g className="animate-knock-out opacity-0">
              <Vessel piece={piece} largest={setup.pieces} />
            </g>
          </g>
        ))}
        {columns.flatMap((stack, index) =>
          stack.map((piece, height) => {
            const spot = { column: index + 1, height };
            return (
              <g key={`${piece.side}${piece.size}`} transform={`translate(${centre(spot)})`}>
                {isLast(spot) && <circle r="47" className="fill-glow opacity-80 dark:opacity-25" />}
                <g
                  className={isLast(spot) ? 'animate-fall' : ''}
                  style={last && isLast(spot) ? fall(last) : undefined}
                >
                  <Vessel piece={piece} largest={setup.pieces} />
                </g>
              </g>
            );
          }),
        )}
        {previews.map((landing) => (
          <g
            key={landing.column}
            transform={`translate(${centre(landing)})`}
            opacity={landing.column === focus ? 0.8 : 0.3}
          >
            {(landing.removed.length === 0 || landing.column === focus) && (
              <Vessel piece={landing.piece} largest={setup.pieces} />
            )}
          </g>
        ))}
        {doomed.map((spot) => (
          <g key={centre(spot)} transform={`translate(${centre(spot)}) translate(29 -29)`}>
            <circle r="17" className="fill-outline stroke-bone" strokeWidth="2.5" />
            <path d="M-7-7L7 7M7-7L-7 7" className="stroke-bone" strokeWidth="5" />
          </g>
        ))}
        {winningLine.map((spot) => (
          <circle
            key={centre(spot)}
            transform={`translate(${centre(spot)})`}
            r="49"
            className="animate-appear fill-none stroke-ink"
            strokeWidth="4"
          />
        ))}
      </svg>
      <CellGrid
        label="Board"
        size={setup.board}
        style={{ inset: `${(100 * MARGIN) / span}%` }}
        home={{ row: setup.board - 1, column: 0 }}
        describe={({ row, column }) =>
          describeCell(position, { column: column + 1, height: setup.board - 1 - row })
        }
        cellClass={() => (held === null ? '' : 'cursor-pointer')}
        onPoint={(cell) => setPointed(cell && cell.column + 1)}
        onChoose={({ column }, clicks) => clicks < 2 && onColumn(column + 1)}
      />
      <p aria-live="polite" className="sr-only">
        {previews
          .filter(({ column }) => column === focus)
          .map((landing) => `Would land in ${describeLanding(position, landing)}.`)}
      </p>
    </div>
  );
}
