import { memo, type ReactElement, type ReactNode } from 'react';
import { derived, type Live, now, useLive } from '../../../ui/live';
import { COMMON_VIEWS } from '../../obstacles/views';
import { type Direction, directionBetween, hasPoint, type Point, samePoint } from '../../rules/grid';
import { describeSquare } from '../../rules/narration';
import type { Terrain } from '../../rules/terrain';
import { possibleSquares, type View } from '../../rules/view';
import type { Views } from '../obstacle-view';
import { Board } from './Board';
import { aside, Explorer, type Stance } from './Explorer';
import { Fog } from './Fog';
import { placeAt } from './geometry';
import { Marks } from './Marks';
import { CHEST } from './pieces';
import { Seascape } from './Seascape';
import { Sheet } from './Sheet';
import { Trail } from './Trail';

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
  view: Live<View>;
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

type ThingsProps = Pick<Props, 'dressing'> & { view: View; finds: Find[] };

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

/** Only this is drawn by React after a plain step, and only if something has come into sight. */
function ThingsInSight({ view, ...rest }: Omit<ThingsProps, 'view'> & Pick<Props, 'view'>): ReactElement {
  useLive(derived(view, ({ obstacles }) => obstacles.length));
  return <Things view={now(view)} {...rest} />;
}

function stanceIn({ player, treasure, obstacles }: View): Stance | undefined {
  if (treasure && samePoint(treasure, player)) return aside(36);
  return obstacles.some(({ at }) => samePoint(at, player)) ? aside(16) : undefined;
}

export function Chart({ view, seed, marks, dressing, finds = [], onStep, children }: Props): ReactElement {
  const { size, terrain } = now(view);
  const player = (): Point => now(view).player;
  const marked = derived(view, (latest) => (marks ? possibleSquares(latest) : []));

  return (
    <Board
      size={size}
      home={player}
      describe={(square) =>
        describeSquare(
          now(view),
          square,
          hasPoint(marked(), square),
          finds.find(({ at }) => samePoint(at, square))?.name,
        )
      }
      isInviting={(square) => directionBetween(player(), square) !== undefined}
      onChoose={
        onStep &&
        ((square) => {
          const direction = directionBetween(player(), square);
          if (direction) onStep(direction);
        })
      }
      onSwipe={onStep}
    >
      <Seascape size={size} seed={seed} terrain={terrain} scenery={dressing?.scenery} />
      <Fog
        size={size}
        hasAxes={dressing?.hasAxes}
        seen={derived(view, ({ seen }) => [...seen, ...terrain.map(({ at }) => at)])}
      />
      <Sheet size={size}>
        <Trail path={() => now(view).path} size={size} />
        <Marks squares={marked} size={size} />
      </Sheet>
      <ThingsInSight view={view} dressing={dressing} finds={finds} />
      <Explorer at={player} size={size} stance={derived(view, stanceIn)} />
      {children}
    </Board>
  );
}
