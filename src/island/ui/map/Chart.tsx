import type { ReactElement, ReactNode } from 'react';
import { CellGrid } from '../../../ui/CellGrid';
import { COMMON_VIEWS } from '../../obstacles/views';
import {
  type Direction,
  directionBetween,
  fromCell,
  hasPoint,
  type Point,
  samePoint,
  toCell,
} from '../../rules/grid';
import { describeSquare } from '../../rules/narration';
import type { Terrain } from '../../rules/terrain';
import { possibleSquares, type View } from '../../rules/view';
import type { Views } from '../obstacle-view';
import { Fog } from './Fog';
import { centreOf, MARGIN, placeAt, SQUARE, viewBoxFor } from './geometry';
import { Marks } from './Marks';
import { CHEST, EXPLORER } from './pieces';
import { Seascape } from './Seascape';
import { Trail } from './Trail';
import { useSwipe } from './useSwipe';

/** What an island has beyond the plainest kind. */
export interface Dressing {
  scenery: ReactElement[];
  terrain: Record<Terrain['kind'], ReactElement>;
  views: Views;
}

/** Something lying in sight on a square. */
export interface Find {
  at: Point;
  name: string;
  drawing: ReactElement;
}

interface Props {
  dressing?: Dressing;
  finds?: Find[];
  view: View;
  seed: number;
  /** Whether to mark where the treasure can still be. */
  marks: boolean;
  onStep?: (direction: Direction) => void;
  /** Drawn over the map, in its units. */
  children?: ReactNode;
}

export function Chart({ view, seed, marks, dressing, finds = [], onStep, children }: Props): ReactElement {
  const { size, player, treasure } = view;
  const marked = marks ? possibleSquares(view) : [];
  const swipe = useSwipe(onStep);
  const views: Views = dressing?.views ?? COMMON_VIEWS;
  const standing = centreOf(player, size);
  const onTreasure = treasure !== null && samePoint(treasure, player);
  const sharing = onTreasure || view.obstacles.some(({ at }) => samePoint(at, player));

  return (
    <div className="relative size-[100cqmin] touch-pinch-zoom select-none" {...swipe}>
      <Seascape size={size} seed={seed} terrain={view.terrain} scenery={dressing?.scenery} />
      <svg
        viewBox={viewBoxFor(size)}
        aria-hidden="true"
        className="artwork absolute inset-0 will-change-transform"
      >
        <Fog size={size} seen={[...view.seen, ...view.terrain.map(({ at }) => at)]} />
        {view.terrain.map(({ at, kind }) => (
          <g key={`${at.x},${at.y}`} transform={placeAt(at, size)}>
            {dressing?.terrain[kind]}
          </g>
        ))}
        <Trail path={view.path} size={size} />

        {view.obstacles.map(({ at, kind, solved }) => (
          <g key={`${at.x},${at.y}`} transform={placeAt(at, size)} className="animate-appear">
            <g opacity={solved ? 0.45 : 1}>{views[kind]!.piece}</g>
            {solved && (
              <g className="stroke-outline" strokeWidth="2.4">
                <circle cx="26" cy="-26" r="12" className="fill-bone" />
                <path d="M20-26l4 5 8-10" fill="none" strokeWidth="3.4" />
              </g>
            )}
          </g>
        ))}
        {finds.map(({ at, drawing }) => (
          <g key={`${at.x},${at.y}`} transform={placeAt(at, size)} className="animate-appear">
            {drawing}
          </g>
        ))}
        <Marks squares={marked} size={size} />
        {treasure && (
          <g transform={placeAt(treasure, size)} className="animate-appear">
            <circle r="46" className="fill-glow" opacity=".45" />
            {CHEST}
          </g>
        )}
        <g
          className="transition-transform duration-150 ease-out"
          style={{
            transform: sharing
              ? `translate(${standing.x - (onTreasure ? 36 : 16)}px, ${standing.y + 10}px) scale(.85)`
              : `translate(${standing.x}px, ${standing.y}px) scale(1.08)`,
          }}
        >
          {!sharing && <circle r="41" className="fill-glow" opacity=".4" />}
          {EXPLORER}
        </g>
        {children}
      </svg>
      <CellGrid
        label="Map"
        size={size}
        style={{ inset: `${(100 * MARGIN) / (size * SQUARE + 2 * MARGIN)}%` }}
        home={toCell(player, size)}
        describe={(cell) => {
          const square = fromCell(cell, size);
          return describeSquare(
            view,
            square,
            hasPoint(marked, square),
            finds.find(({ at }) => samePoint(at, square))?.name,
          );
        }}
        cellClass={(cell) =>
          onStep && directionBetween(player, fromCell(cell, size)) ? 'cursor-pointer hover:bg-glow/25' : ''
        }
        onChoose={(cell) => {
          const direction = directionBetween(player, fromCell(cell, size));
          if (direction) onStep?.(direction);
        }}
      />
    </div>
  );
}
