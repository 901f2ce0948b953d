import type { ReactElement, ReactNode } from 'react';
import { hash } from '../../../core/hash';
import { hasPoint, type Point, samePoint, squareName } from '../../../island/rules/grid';
import { Board } from '../../../island/ui/map/Board';
import { placeAt } from '../../../island/ui/map/geometry';
import { CHEST, inked } from '../../../island/ui/map/pieces';
import { Seascape } from '../../../island/ui/map/Seascape';
import { Sheet } from '../../../island/ui/map/Sheet';
import { TERRAIN_PIECES } from '../../../island/ui/map/terrain';
import { Trail } from '../../../island/ui/map/Trail';
import { Victory } from '../../../island/ui/map/Victory';
import { SIZE } from '../rules/course';
import { chestOf, marchesIn, type Race, squaresLeft } from '../rules/race';
import { Clouds } from './Clouds';
import { Fitted } from './Fitted';
import { Flags, Parties } from './Parties';

const TENT = inked(
  <>
    <path d="M-30 22L0-26l30 48z" className="fill-bone" />
    <path d="M-10 22L0-4l10 26z" className="fill-outline" />
  </>,
);

interface Props {
  race: Race;
  /** How far the dig has got: the steps walked, the clues that have cleared their fog, and whether the chest is up. */
  walked?: number;
  applied?: number;
  isOpen?: boolean;
  /** The letter of a square that is half typed. */
  column?: string;
  onSquare?: (square: Point) => void;
}

export function RaceMap({ race, walked = 0, applied = 0, isOpen, column, onSquare }: Props): ReactElement {
  const { landmarks, teams } = race.course;
  const { at, camp } = chestOf(race);
  const fogged = isOpen ? [] : squaresLeft(race, applied);
  const paths = marchesIn(race).map(({ path }) => path.slice(0, walked + 1));
  const squares = paths.map((path) => path.at(-1)!);
  // A flag comes down when its team gets there, or the chest comes up under it.
  const flags = race.flags.map((flag, team) =>
    flag && walked && hasPoint([squares[team]!, ...(isOpen ? [at] : [])], flag) ? undefined : flag,
  );

  function describe(square: Point): string {
    const facts = [
      hasPoint(fogged, square) && 'fog',
      landmarks.find((landmark) => samePoint(landmark.at, square))?.kind,
      samePoint(square, camp) && 'camp',
      isOpen && samePoint(square, at) && 'chest',
      ...teams.map(
        (name, team) => race.flags[team] && samePoint(race.flags[team], square) && `flag of ${name}`,
      ),
    ].filter((fact) => typeof fact === 'string');
    return [squareName(square, SIZE), ...(facts.length > 0 ? facts : ['open ground'])].join(', ');
  }

  return (
    <Board size={SIZE} home={camp} describe={describe} onChoose={onSquare}>
      <Seascape size={SIZE} seed={hash(JSON.stringify(landmarks))} terrain={landmarks} />
      <Clouds fogged={fogged} column={column} />
      <Sheet size={SIZE}>
        <g transform={placeAt(camp, SIZE)}>{TENT}</g>
        {landmarks.map((landmark) => (
          <g key={landmark.kind} transform={placeAt(landmark.at, SIZE)}>
            {TERRAIN_PIECES[landmark.kind]}
          </g>
        ))}
        {walked > 0 &&
          paths.map((path, team) => <Trail key={team} path={path} size={SIZE} className="stroke-ink" />)}
      </Sheet>
      <Sheet size={SIZE}>
        {isOpen && (
          <g transform={placeAt(at, SIZE)} className="animate-appear">
            <circle r="62" className="fill-glow" opacity=".7" />
            {CHEST}
          </g>
        )}
        <Flags flags={flags} />
        <Parties key={race.leg} squares={squares} chest={isOpen ? at : undefined} />
      </Sheet>
      <Victory at={isOpen ? at : null} size={SIZE} />
    </Board>
  );
}

/** The chart as large as will fit, with words beside it or below. */
export function MapBeside({ map, children }: { map: ReactElement; children: ReactNode }): ReactElement {
  return (
    <div className="min-h-[22rem] grow basis-0 [container-type:size] wide:min-h-48">
      <div className="flex h-full flex-col gap-x-4 wide:flex-row">
        <div className="mx-auto grid size-[min(100cqw,64cqh)] shrink-0 [container-type:size] wide:size-[min(100cqh,56cqw)]">
          {map}
        </div>
        <Fitted label="The search">{children}</Fitted>
      </div>
    </div>
  );
}
