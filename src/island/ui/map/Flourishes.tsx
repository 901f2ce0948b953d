// What plays over the map when something has happened. None of it takes input, or holds any up.
import { type ReactElement, useId, useState } from 'react';
import { minBy } from '../../../core/lists';
import { useFresh } from '../../../ui/useFresh';
import { sceneFor } from '../../obstacles/scenes';
import { COMMON_VIEWS } from '../../obstacles/views';
import type { Game } from '../../rules/game';
import { DIRECTIONS, samePoint, stepFrom } from '../../rules/grid';
import { obstacleAt } from '../../rules/island';
import { viewOf } from '../../rules/view';
import { walkingFrom } from '../../rules/walking';
import type { Views } from '../obstacle-view';
import { useEncounter } from '../useEncounter';
import { ClueShow } from './ClueShow';
import { placeAt, SQUARE } from './geometry';
import { Sheet } from './Sheet';
import { Victory } from './Victory';

interface Props {
  id: string;
  game: Game;
  views?: Views;
  marks: boolean;
}

/** How long an obstacle is seen giving way, before its clue begins. */
const YIELDING_MS = 650;

/** The shortest walk that was left, to the treasure. */
function NearMiss({ game: { island, player } }: { game: Game }): ReactElement {
  const stepsTo = walkingFrom(island, island.treasure);
  const path = [player];
  while (stepsTo(path.at(-1)!) > 0 && path.length < 99)
    path.push(
      minBy(
        DIRECTIONS.map((direction) => stepFrom(path.at(-1)!, direction)),
        stepsTo,
      )!,
    );
  return (
    <>
      {path.slice(1, -1).map((square, place) => (
        <g
          key={place}
          transform={placeAt(square, island.size)}
          style={{ animationDelay: `${400 + 90 * place}ms` }}
          className="animate-appear [animation-fill-mode:backwards]"
        >
          <circle
            cx="-27"
            cy="-27"
            r="19"
            className="fill-bone stroke-outline"
            strokeWidth="3"
            strokeDasharray="5 5"
          />
          <text x="-27" y="-27" fontSize="26" className="centred fill-outline font-serif font-bold">
            {place + 1}
          </text>
        </g>
      ))}
      <circle
        transform={placeAt(island.treasure, island.size)}
        r="50"
        className="fill-none stroke-accent"
        strokeWidth="5"
        strokeDasharray="10 10"
      />
    </>
  );
}

/** Everything is as it was when the clue came, so that walking on does not disturb it. */
function NewClue({
  game: now,
  views = COMMON_VIEWS,
  marks,
  wasWatched,
}: Omit<Props, 'id'> & { wasWatched: boolean }): ReactElement {
  const [game] = useState(now);
  const { size } = game.island;
  const encounter = game.encounters.at(-1);
  const gauge = encounter && obstacleAt(game.island, encounter.at)?.gauge;
  const isEarned = gauge?.kind === game.clues.at(-1)!.kind && samePoint(encounter!.at, game.player);
  const [scene] = useState(
    () => isEarned && !wasWatched && sceneFor(encounter!.challenge, views[encounter!.challenge.kind]!),
  );
  const clipId = useId();
  const middle = (size * SQUARE) / 2;
  return (
    <Sheet size={size}>
      <g style={{ '--wait': `${scene ? YIELDING_MS : 0}ms` }}>
        <ClueShow view={viewOf(game)} marks={marks} />
      </g>
      {scene && (
        <g transform={`translate(${middle} ${middle}) scale(${size * 0.42})`}>
          <clipPath id={clipId}>
            <circle r="75" />
          </clipPath>
          <g className="animate-vignette opacity-0">
            <circle r="76" className="fill-land stroke-outline" strokeWidth="3" />
            <g clipPath={`url(#${clipId})`}>
              <scene.Drawing misses={0} isSolved />
            </g>
          </g>
        </g>
      )}
    </Sheet>
  );
}

export default function Flourishes(props: Props): ReactElement {
  const { id, game, views = COMMON_VIEWS } = props;
  const { island, clues, outcome } = game;
  const shown = useEncounter(id, game, views);
  const [watched, setWatched] = useState(0);
  if (shown?.encounter.solved && watched !== clues.length) setWatched(clues.length);
  // A dialog would hide it, so it waits until that has closed.
  const [ready, setReady] = useState(clues.length);
  if (!shown && ready !== clues.length) setReady(clues.length);
  return (
    <>
      {useFresh(ready) && !outcome && <NewClue key={ready} {...props} wasWatched={watched === ready} />}
      <Victory at={outcome === 'won' ? island.treasure : null} size={island.size} />
      {outcome && outcome !== 'won' && (
        <Sheet size={island.size}>
          <NearMiss game={game} />
        </Sheet>
      )}
    </>
  );
}
