import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { Sheet } from '../../../island/ui/map/Sheet';
import { CellGrid } from '../../../ui/CellGrid';
import { useJolt } from '../../../ui/useJolt';
import { describeVerdict } from '../engine/describe';
import type { Mark, Verdict } from '../engine/verdict';
import { describeCell, describeLanding } from '../rules/narration';
import { makeCommand } from '../rules/notation';
import { type Landing, landingOf, type Position, type Spot } from '../rules/position';
import type { Threat } from '../rules/reasons';
import { MARGIN, Shelves, SQUARE } from './Shelves';
import type { Aim } from './useAim';
import { Vessel } from './Vessel';

interface Props {
  position: Position;
  /** Absent where the board is only shown. */
  aim?: Aim;
  /** The worth of each column's drop, for the piece in hand. */
  marks?: Mark[];
  threats?: Threat[];
}

/** How long a piece takes to fall on another. */
const IMPACT_MS = 230;

const MARK_LOOKS = { win: 'fill-gold', draw: 'fill-bone', loss: 'fill-outline' };

function shorthand({ value, moves, proven }: Verdict): { word: string; count?: string } {
  if (value === 'draw') return { word: proven ? 'Draw' : '?' };
  return { word: value === 'win' ? 'Win' : 'Lose', count: `in ${moves}` };
}

function centreOf({ setup }: Position, { column, height }: Spot): string {
  return `${(column - 0.5) * SQUARE} ${(setup.board - height - 0.5) * SQUARE}`;
}

function Pieces({ position }: { position: Position }): ReactElement {
  const { setup, columns, last, winningLine } = position;
  const at = (spot: Spot): string => `translate(${centreOf(position, spot)})`;
  const isLast = ({ column, height }: Spot): boolean => last?.column === column && last.height === height;
  const inLine = (spot: Spot): number =>
    winningLine.findIndex(({ column, height }) => column === spot.column && height === spot.height);
  return (
    <>
      {winningLine.length > 0 && (
        <path
          d={`M${centreOf(position, winningLine[0]!)}L${centreOf(position, winningLine.at(-1)!)}`}
          pathLength="1"
          className="animate-draw stroke-gold [--delay:280ms]"
          strokeWidth="96"
        />
      )}
      {columns.flatMap((stack, index) =>
        stack.map((piece, height) => {
          const spot = { column: index + 1, height };
          const place = inLine(spot);
          const style = {
            '--fall': `${(height - setup.board) * SQUARE}px`,
            '--delay': `${380 + 110 * place}ms`,
          };
          return (
            <g
              key={`${piece.side}${piece.size}`}
              transform={at(spot)}
              style={style}
              opacity={winningLine.length > 0 && place < 0 ? 0.55 : 1}
            >
              {isLast(spot) && <circle r="47" className="fill-glow opacity-80 dark:opacity-25" />}
              {place >= 0 && (
                <circle r="49" className="animate-appear fill-none stroke-outline" strokeWidth="4" />
              )}
              <g className={isLast(spot) ? 'animate-fall' : ''}>
                <g className={place >= 0 ? 'animate-hop' : ''}>
                  <Vessel piece={piece} largest={setup.pieces} />
                </g>
              </g>
            </g>
          );
        }),
      )}
      {last?.removed.map((piece, above) => (
        <g
          key={`${piece.side}${piece.size}`}
          transform={at({ column: last.column, height: last.height + above })}
        >
          <path
            d="M0-62v-22M44-44l16-16M62 0h22M-62 0h-22M-44-44l-16-16"
            className="animate-burst stroke-gold opacity-0 [--delay:200ms]"
            strokeWidth="9"
          />
          <g
            className="animate-knock-out opacity-0"
            style={{
              '--away': last.column > setup.board / 2 === (above % 2 === 0) ? -1 : 1,
              '--drop': `${(last.height + above + 2) * SQUARE}px`,
            }}
          >
            <Vessel piece={piece} largest={setup.pieces} />
          </g>
        </g>
      ))}
    </>
  );
}

interface PreviewsProps {
  position: Position;
  landings: Landing[];
  aimed: number | null;
}

function Previews({ position, landings, aimed }: PreviewsProps): ReactElement[] {
  return landings.map(({ column, height, piece, removed }) => (
    <g key={column} transform={`translate(${centreOf(position, { column, height })})`}>
      {(removed.length === 0 || column === aimed) && (
        <g opacity={column === aimed ? 0.8 : 0.3}>
          <Vessel piece={piece} largest={position.setup.pieces} />
        </g>
      )}
      {removed.map((_, above) => (
        <g key={above} transform={`translate(29 ${-29 - above * SQUARE})`}>
          <circle r="17" className="fill-outline stroke-bone" strokeWidth="2.5" />
          <path d="M-7-7L7 7M7-7L-7 7" className="stroke-bone" strokeWidth="5" />
        </g>
      ))}
    </g>
  ));
}

function Worth({ position, mark: { drop, verdict } }: { position: Position; mark: Mark }): ReactElement {
  const { board } = position.setup;
  const height = Math.min(board - 1, position.columns[drop.column - 1]!.length + 1);
  const { word, count } = shorthand(verdict);
  return (
    <g
      transform={`translate(${centreOf(position, { column: drop.column, height })})`}
      className="centred font-bold"
    >
      <rect
        x="-47"
        y="-38"
        width="94"
        height="76"
        rx="14"
        className={`stroke-outline dark:stroke-bone ${MARK_LOOKS[verdict.value]}`}
        strokeWidth="3"
      />
      <g fontSize="32" className={verdict.value === 'loss' ? 'fill-bone' : 'fill-outline'}>
        <text y={count ? -16 : 0}>{word}</text>
        {count && <text y="17">{count}</text>}
      </g>
    </g>
  );
}

export function Rack({ position, aim, marks = [], threats = [] }: Props): ReactElement {
  const { setup, last } = position;
  const { held = null, aimed = null } = aim ?? {};
  const drawing = useJolt<HTMLDivElement>(last?.removed.length ? last : null, IMPACT_MS);
  const span = setup.board * SQUARE + 2 * MARGIN;
  // A finger cannot hover, so every column shows its landing as soon as a piece is picked up.
  const landings =
    held === null
      ? []
      : range(1, setup.board).flatMap((column) => landingOf(position, { column, size: held }) ?? []);

  return (
    <div translate="no" className="relative size-[100cqmin] select-none [contain:strict]">
      <div ref={drawing} className="absolute inset-0">
        <Sheet size={setup.board} margin={MARGIN}>
          <Shelves size={setup.board} />
        </Sheet>
        <Sheet size={setup.board} margin={MARGIN}>
          {aimed !== null && (
            <rect
              x={(aimed - 1) * SQUARE}
              width={SQUARE}
              height={setup.board * SQUARE}
              className="fill-glow/20 stroke-accent"
              strokeWidth="4"
            />
          )}
          <Pieces position={position} />
          <Previews position={position} landings={landings} aimed={aimed} />
          {threats.map((threat) => (
            <g
              key={centreOf(position, threat)}
              transform={`translate(${centreOf(position, threat)})`}
              className="animate-appear"
            >
              <circle r="43" className="fill-gold/30 stroke-accent" strokeWidth="7" strokeDasharray="14 13" />
              <circle cx="30" cy="-30" r="19" className="fill-accent" />
              <path d="M30-40v12m0 8v.1" className="stroke-on-accent" strokeWidth="6" />
            </g>
          ))}
          {marks.map((mark) => (
            <Worth key={mark.drop.column} position={position} mark={mark} />
          ))}
        </Sheet>
      </div>
      <CellGrid
        label="Board"
        size={setup.board}
        style={{ inset: `${(100 * MARGIN) / span}%` }}
        home={{ row: setup.board - 1, column: 0 }}
        describe={({ row, column }) =>
          describeCell(position, { column: column + 1, height: setup.board - 1 - row })
        }
        isInviting={() => held !== null}
        onPoint={(cell) => aim?.hover(cell && cell.column + 1)}
        onChoose={aim && (({ column }, clicks) => clicks < 2 && aim.dropIn(column + 1))}
      />
      <p aria-live="polite" className="sr-only">
        {landings
          .filter(({ column }) => column === aimed)
          .map((landing) => `Would land in ${describeLanding(position, landing)}.`)
          .join('')}
      </p>
      {marks.length > 0 && (
        <ul aria-label="Analysis" className="sr-only">
          {marks.map(({ drop, verdict }) => (
            <li key={drop.column}>{`${makeCommand(drop)}: ${describeVerdict(verdict, position)}`}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
