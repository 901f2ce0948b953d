import { type CSSProperties, type ReactElement, useState } from 'react';
import { range } from '../../core/lists';
import { CellGrid } from '../../ui/CellGrid';
import { describeCell, describeLanding } from '../rules/narration';
import { type Landing, landingOf, type Position, type Spot } from '../rules/position';
import { Vessel } from './Vessel';

const SQUARE = 100;
const MARGIN = 40;

interface Props {
  position: Position;
  /** The size picked up, if any. */
  held: number | null;
  /** The column that the keyboard has chosen. */
  aimed: number | null;
  onColumn: (column: number) => void;
}

function Shelves({ size }: { size: number }): ReactElement {
  const span = size * SQUARE;
  const lines = range(1, size);
  return (
    <>
      <rect
        x={2 - MARGIN}
        y={2 - MARGIN}
        width={span + 2 * MARGIN - 4}
        height={span + 2 * MARGIN - 4}
        rx="14"
        className="fill-wood stroke-outline"
        strokeWidth="4"
      />
      <path
        d={`M30 ${span + 14}q${span / 4} 8 ${span / 2} 0M${span / 3} ${span + 27}q${span / 4} -7 ${span / 2} 0M${span + 15} 40q8 ${span / 4} 0 ${span / 2}M${span + 27} ${span / 3}q-7 ${span / 4} 0 ${span / 2}`}
        className="fill-none stroke-outline"
        strokeWidth="1.5"
        opacity=".4"
      />
      <rect width={span} height={span} className="fill-sea stroke-outline" strokeWidth="4" />
      {lines.map(
        (line) =>
          line % 2 === 0 && (
            <rect
              key={line}
              x={(line - 1) * SQUARE}
              y="2"
              width={SQUARE - 2}
              height={span - 4}
              className="fill-shallows"
            />
          ),
      )}
      <path
        d={lines
          .slice(1)
          .map((line) => `M0 ${(line - 1) * SQUARE}H${span}`)
          .join('')}
        className="stroke-ripple"
        strokeWidth="1.5"
        strokeDasharray="6 8"
      />
      <path
        d={lines
          .slice(1)
          .map((line) => `M${(line - 1) * SQUARE} 0V${span}`)
          .join('')}
        className="stroke-ripple"
        strokeWidth="3"
      />
      <g
        className="fill-bone stroke-outline font-serif font-bold [paint-order:stroke]"
        strokeWidth="4"
        fontSize={18 + size * 1.6}
        textAnchor="middle"
        dominantBaseline="central"
      >
        {lines.map((line) => (
          <g key={line}>
            <text x={(line - 0.5) * SQUARE} y={-MARGIN / 2}>
              {line}
            </text>
            <text x={-MARGIN / 2} y={(line - 0.5) * SQUARE}>
              {line}
            </text>
          </g>
        ))}
      </g>
    </>
  );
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
