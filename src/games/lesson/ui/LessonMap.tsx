import type { ReactElement } from 'react';
import { GUARDIAN_VIEW } from '../../../island/obstacles/guardian/view';
import { PYTHON_VIEW } from '../../../island/obstacles/python/view';
import { hasPoint, type Point, samePoint, squareName } from '../../../island/rules/grid';
import { Board } from '../../../island/ui/map/Board';
import { aside, Explorer } from '../../../island/ui/map/Explorer';
import { Fog } from '../../../island/ui/map/Fog';
import { placeAt } from '../../../island/ui/map/geometry';
import { Marks } from '../../../island/ui/map/Marks';
import { CHEST } from '../../../island/ui/map/pieces';
import { Seascape } from '../../../island/ui/map/Seascape';
import { Sheet } from '../../../island/ui/map/Sheet';
import { Victory } from '../../../island/ui/map/Victory';
import { type Lesson, owed, seenIn, stopsLeft, suspectsIn } from '../rules/lesson';

function flag(isRight: boolean): ReactElement {
  return (
    <g className="stroke-outline" strokeWidth="2.4">
      <path d="M-16 30V-30" strokeWidth="4" />
      <path d="M-16-28q12-5 22 0t20 0v30q-10 5-20 0t-22 0z" className={isRight ? 'fill-leaf' : 'fill-gold'} />
      <path
        d={isRight ? 'M-4-13l6 7 12-14' : 'M-1-19a6 5 0 1 1 6 7v2m0 6v.1'}
        fill="none"
        strokeWidth="3.6"
      />
    </g>
  );
}

interface Props {
  lesson: Lesson;
  seed: number;
  onGo?: (to: Point) => void;
}

export function LessonMap({ lesson, seed, onGo }: Props): ReactElement {
  const { player, island, outcome } = lesson;
  const { size, stops, treasure } = island;
  const seen = seenIn(lesson);
  const isFound = stopsLeft(lesson).length === 0;
  const isGuarded = owed(lesson).length > 0;
  const suspects = isFound ? [] : suspectsIn(lesson);
  const left = stopsLeft(lesson);
  const inSight = stops
    .map((stop) => ({
      ...stop,
      verdict: lesson.replies.findLast(({ question }) => question === stop.question)?.verdict,
    }))
    .filter(({ at, verdict }) => hasPoint(seen, at) && (verdict ?? left.some((stop) => stop.at === at)));
  const isCrowded = hasPoint([...inSight.map(({ at }) => at), ...(isFound ? [treasure] : [])], player);

  function describe(square: Point): string {
    const stop = inSight.find(({ at }) => samePoint(at, square));
    const facts = [
      samePoint(square, player) && 'you are here',
      !hasPoint(seen, square) && 'fog',
      stop && (stop.verdict ? (stop.verdict === 'right' ? 'answered' : 'missed') : 'question'),
      hasPoint(suspects, square) && 'may hide the treasure',
      isFound && samePoint(square, treasure) && (isGuarded ? 'chest and guardian' : 'chest'),
    ].filter((fact) => typeof fact === 'string');
    return [squareName(square, size), ...(facts.length > 0 ? facts : ['open ground'])].join(', ');
  }

  return (
    <Board
      size={size}
      home={player}
      describe={describe}
      isInviting={(square) => hasPoint(seen, square)}
      onChoose={onGo}
    >
      <Seascape size={size} seed={seed} />
      <Fog size={size} seen={seen} />
      <Sheet size={size}>
        <Marks squares={suspects} size={size} />
        {inSight.map(({ at, verdict }) => (
          <g key={`${at.x} ${at.y} ${verdict}`} transform={placeAt(at, size)} className="animate-appear">
            {verdict ? flag(verdict === 'right') : PYTHON_VIEW.piece}
          </g>
        ))}
        {isFound && (
          <g transform={placeAt(treasure, size)} className="animate-appear">
            <circle r={outcome === 'won' ? 70 : 48} className="fill-glow" opacity=".55" />
            {CHEST}
            {isGuarded && <g transform="translate(20 16) scale(.7)">{GUARDIAN_VIEW.piece}</g>}
          </g>
        )}
      </Sheet>
      <Explorer at={player} size={size} stance={isCrowded ? aside(32) : undefined} />
      <Victory at={outcome === 'won' ? treasure : null} size={size} />
    </Board>
  );
}
