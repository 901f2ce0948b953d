import type { ReactElement } from 'react';
import { TERRAIN_PIECES } from '../../../island/ui/map/terrain';
import { Button } from '../../../ui/Button';
import { Emblem } from '../../../ui/Emblem';
import { CLUES_NEEDED, landmarksIn } from '../rules/clues';
import { describeClue } from '../rules/narration';
import { chestOf, cluesShown, type Race, squaresLeft } from '../rules/race';

const EDGE = <path d="M-26-26h52v52h-52z" className="fill-none stroke-outline" strokeWidth="9" />;

interface Props {
  race: Race;
  /** At the dig: how many clues have had their turn at the fog. */
  applied?: number;
  /** Shows the fog as it was after so many. */
  onApply?: (count: number) => void;
}

export function ClueCards({ race, applied, onApply }: Props): ReactElement {
  const { landmarks } = race.course;
  const shown = cluesShown(race);
  const clues = chestOf(race).clues.slice(
    0,
    applied === undefined ? Math.max(shown, CLUES_NEEDED) : CLUES_NEEDED,
  );
  return (
    <ol aria-label="Clues" className="grid grid-cols-1 gap-[0.3em]">
      {clues.map((clue, place) => {
        const isLit = race.phase === 'clue' ? place === shown - 1 : place + 1 === applied;
        const drawings = landmarksIn(clue, landmarks).map(({ kind }) => TERRAIN_PIECES[kind]);
        return place >= shown ? (
          <li
            key={place}
            className="card border-dashed bg-[transparent] px-[0.5em] py-[0.4em] text-faded italic"
          >
            Still to be won
          </li>
        ) : (
          <li
            key={place}
            className={`card flex items-center gap-[0.4em] border-2 px-[0.3em] py-[0.2em] leading-[1.1] ${isLit ? 'border-accent' : ''} ${isLit && race.phase === 'clue' ? 'animate-appear' : ''}`}
          >
            <Emblem className="size-[1.8em]">{drawings[0] ?? EDGE}</Emblem>
            <b className="min-w-0 grow font-serif wrap-anywhere">{describeClue(clue, landmarks)}</b>{' '}
            {applied !== undefined && (
              <Button
                className={`shrink-0 min-h-[44px] px-2 ${onApply || place < applied ? '' : 'invisible'}`}
                onClick={() => onApply?.(place + 1)}
              >
                {`${squaresLeft(race, place + 1).length} left`}
              </Button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
