import { type ReactElement, useState } from 'react';
import { listed } from '../../../core/words';
import { squareName } from '../../../island/rules/grid';
import { playSound } from '../../../platform/sound';
import { Confirm } from '../../../ui/Confirm';
import { useTimeout } from '../../../ui/useTimeout';
import { CLUES_NEEDED } from '../rules/clues';
import { SIZE } from '../rules/course';
import { chestOf, isLastLeg, marchesIn, type Race } from '../rules/race';
import { playRace } from '../store';
import { ClueCards } from './ClueCards';
import { Controls } from './Controls';
import { HEADING } from './MapScreens';
import { MapBeside, RaceMap } from './RaceMap';
import { TeamBar } from './TeamBar';

const STEP_MS = 420;
const CLUE_MS = 1500;

function describeFinders(race: Race): string {
  const marches = marchesIn(race);
  const finders = race.course.teams.filter((_, team) => marches[team]!.away === 0);
  if (finders.length === marches.length) return 'Every team reached it!';
  return finders.length > 0
    ? `${listed(finders)} reached it!`
    : 'No team reached it. The nearest get the most.';
}

/** The teams walk, each clue blows away the fog that it rules out, and the chest comes up. The move is already made. */
export function Dig({ race, isLive }: { race: Race; isLive: boolean }): ReactElement {
  const steps = Math.max(...marchesIn(race).map(({ path }) => path.length - 1));
  const last = steps + CLUES_NEEDED + 1;
  const [beat, setBeat] = useState(() =>
    isLive && !matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : last,
  );
  const [lookingBack, lookBack] = useState<number>();
  const [isEnding, setEnding] = useState(false);
  const isDone = beat === last;

  useTimeout(beat, !isDone && (beat < steps ? STEP_MS : CLUE_MS), () => {
    playSound(beat < steps ? 'step' : beat < last - 1 ? 'question' : 'won');
    setBeat(beat + 1);
  });

  const applied = lookingBack ?? Math.min(CLUES_NEEDED, Math.max(0, beat - steps));
  const { gold } = race.hauls.at(-1)!;
  const most = Math.max(...gold);
  const flagOf = (team: number): string | undefined => race.flags[team] && squareName(race.flags[team], SIZE);
  function goOn(): void {
    if (!isDone) setBeat(last);
    else if (isLastLeg(race)) setEnding(true);
    else playRace({ kind: 'on' });
  }
  const heading = beat <= steps ? 'They’re off!' : 'The fog is lifting…';
  return (
    <>
      <MapBeside
        map={<RaceMap race={race} walked={beat} applied={applied} isOpen={isDone && !lookingBack} />}
      >
        <h1 className={HEADING}>
          {isDone ? `The chest was at ${squareName(chestOf(race).at, SIZE)}` : heading}
        </h1>
        <ClueCards
          race={race}
          applied={applied}
          onApply={isDone ? (count) => lookBack(count < CLUES_NEEDED ? count : undefined) : undefined}
        />
        <p className="mt-[0.4em] min-h-[2lh] leading-tight font-bold wrap-anywhere">
          {isDone && describeFinders(race)}
        </p>
      </MapBeside>
      {isDone ? (
        <TeamBar
          race={race}
          lit={gold.map((each) => each > 0 && each === most)}
          slot={(team) => (
            <span className="block animate-star text-[0.75em] [--delay:300ms]">{`+${gold[team]}`}</span>
          )}
        />
      ) : (
        <TeamBar race={race.before!} slot={flagOf} />
      )}
      <Controls
        race={race}
        prompt={isDone && 'Each clue leaves fewer squares. Press a count to see which.'}
        onward={isDone ? (isLastLeg(race) ? 'To the podium' : 'Next chest') : 'Skip'}
        onOnward={goOn}
      />
      {isEnding && (
        <Confirm
          title="Are the flags right?"
          action="End the race"
          keep="Not yet"
          onCancel={() => setEnding(false)}
          onConfirm={() => playRace({ kind: 'on' })}
        >
          <b className="wrap-anywhere">{`${race.course.teams.map((name, team) => `${name} ${flagOf(team) ?? 'none'}`).join(', ')}.`}</b>{' '}
          Undo goes back to move one, but not once the race has ended.
        </Confirm>
      )}
    </>
  );
}
