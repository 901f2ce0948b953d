import { memo, type ReactElement, type ReactNode } from 'react';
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
import { Explorer } from './Explorer';
import { Fog } from './Fog';
import { insetFor, placeAt } from './geometry';
import { Marks } from './Marks';
import { CHEST } from './pieces';
import { Seascape } from './Seascape';
import { Sheet } from './Sheet';
import { Trail } from './Trail';
import { useSwipe } from './useSwipe';

/** What an island has beyond the plainest kind. */
export interface Dressing {
  scenery: ReactElement[];
  terrain: Record<Terrain['kind'], ReactElement>;
  views: Views;
  /** Its edges give x and y, and not the squares' names. */
  hasAxes?: boolean;
}

/** Something lying in sight on a square. */
interface Find {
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
  /** Sheets to lay over the map. */
  children?: ReactNode;
}

const SOLVED = (
  <g className="stroke-outline" strokeWidth="2.4">
    <circle cx="26" cy="-26" r="12" className="fill-bone" />
    <path d="M20-26l4 5 8-10" fill="none" strokeWidth="3.4" />
  </g>
);

type ThingsProps = Pick<Props, 'dressing' | 'view'> & { finds: Find[] };

function thingsIn({ view: { obstacles, treasure }, finds }: ThingsProps): string {
  return JSON.stringify([
    obstacles.map(({ at, solved }) => [at, solved]),
    treasure,
    finds.map(({ at }) => at),
  ]);
}

/** Most steps change none of these. */
const Things = memo(
  function Things({
    view: { size, terrain, obstacles, treasure },
    dressing,
    finds,
  }: ThingsProps): ReactElement {
    const views: Views = dressing?.views ?? COMMON_VIEWS;
    const put = (at: Point, drawing: ReactNode): ReactElement => (
      <g key={`${at.x},${at.y}`} transform={placeAt(at, size)}>
        {drawing}
      </g>
    );
    return (
      <Sheet size={size}>
        {terrain.map(({ at, kind }) => put(at, dressing?.terrain[kind]))}
        {obstacles.map(({ at, kind, solved }) =>
          put(
            at,
            <>
              <g opacity={solved ? 0.45 : 1}>{views[kind]!.piece}</g>
              {solved && SOLVED}
            </>,
          ),
        )}
        {finds.map(({ at, drawing }) => put(at, drawing))}
        {treasure &&
          put(
            treasure,
            <>
              <circle r="46" className="fill-glow" opacity=".45" />
              {CHEST}
            </>,
          )}
      </Sheet>
    );
  },
  (before, now) => before.dressing === now.dressing && thingsIn(before) === thingsIn(now),
);

export function Chart({ view, seed, marks, dressing, finds = [], onStep, children }: Props): ReactElement {
  const { size, player, treasure } = view;
  const marked = marks ? possibleSquares(view) : [];
  const swipe = useSwipe(onStep);
  const aside =
    treasure && samePoint(treasure, player)
      ? 36
      : view.obstacles.some(({ at }) => samePoint(at, player))
        ? 16
        : 0;

  return (
    <div translate="no" className="relative size-[100cqmin]  select-none [contain:strict]" {...swipe}>
      <Seascape size={size} seed={seed} terrain={view.terrain} scenery={dressing?.scenery} />
      <Fog
        size={size}
        hasAxes={dressing?.hasAxes}
        seen={[...view.seen, ...view.terrain.map(({ at }) => at)]}
      />
      <Sheet size={size}>
        <Trail path={view.path} size={size} />
        <Marks squares={marked} size={size} />
      </Sheet>
      <Things view={view} dressing={dressing} finds={finds} />
      <Explorer at={player} size={size} aside={aside} />
      {children}
      <CellGrid
        label="Map"
        size={size}
        style={insetFor(size)}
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
