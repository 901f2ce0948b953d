import { type ReactElement, useState } from 'react';
import { sentences } from '../../../core/words';
import { useStreaks } from '../../../logbook/ui/useStreaks';
import { useSettings } from '../../../platform/settings';
import { deferred } from '../../../ui/deferred';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { ReviewButton } from '../../../ui/ReviewButton';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { startEndless } from '../endless';
import { describeField, verdictOn } from '../rules/comparison';
import type { Crossing } from '../rules/crossing';
import type { Friend } from '../rules/friends';
import { describeScore } from '../rules/narration';
import { asShown, solveOf } from '../rules/solve';
import { type CrossingInPlay, dealCrossing, useQuicksand } from '../store';
import { NextDaily } from './NextDaily';
import { Share } from './Share';
import { Legend, Tiles } from './Tiles';

const Review = deferred(() => import('./Review'));

interface Props {
  game: CrossingInPlay;
  /** The puzzle's scored try, which may be this game. */
  scored?: CrossingInPlay;
  friends: Friend[];
  /** About the link that led here. */
  remark: string;
  onCompare: () => void;
}

function headlineOf({ outcome, slips, hints }: Crossing): string {
  if (outcome !== 'won') return 'Given up';
  return slips.length + hints.length === 0 ? 'Flawless!' : 'Treasure found!';
}

export function Ending({ game, scored, friends, remark, onCompare }: Props): ReactElement {
  const { record, state } = game;
  const { day, late, practice, mode, puzzle, sunkAfter } = record;
  const showsTime = useSettings((settings) => settings.time);
  const streaks = useStreaks();

  const [dealing, setDealing] = useState(false);

  useAnswer(dealing || null, (signal) => startEndless(state.puzzle.grade, signal, state.puzzle.isle.kind));
  const isSunk = (state.outcome ?? 'sunk') === 'sunk';

  // Playing on after the third slip does not change what there is to tell.
  const told = sunkAfter === undefined ? game : scored;
  const review = <ReviewButton draw={(close) => <Review game={state} onClose={close} />} />;
  const share = told && (
    <Share
      game={told}
      postscript={told !== game && state.outcome === 'won' ? 'Then finished unscored' : ''}
    />
  );
  const compare = friends.length > 0 && told?.key === scored?.key && (
    <ToolButton icon="person" label="Compare" className="shrink-0" onClick={onCompare} />
  );
  if (isSunk) {
    return (
      <section aria-label="Result" className="flex flex-wrap items-center justify-end gap-1 px-2.5 pb-2">
        <p className="grow basis-32 font-semibold">
          {state.outcome ? 'You can play on and finish it, unscored.' : 'Your scored try is over.'}
        </p>
        {compare}
        {share}
        {review}
      </section>
    );
  }

  const solve = asShown(solveOf(record, state), showsTime);
  const mine = compare && scored && asShown(solveOf(scored.record, scored.state), showsTime);
  const retry = (): void =>
    useQuicksand.getState().begin(dealCrossing(puzzle, { mode, day, practice: true }));
  return (
    <ResultCard
      title={headlineOf(state)}
      figures={describeScore(solve, solve.seconds) + (practice ? ' (practice)' : '')}
      next={
        <NextButton isBusy={dealing} onPress={() => setDealing(true)}>
          {dealing ? 'Charting…' : 'Another puzzle'}
        </NextButton>
      }
      share={share}
      tools={
        <>
          {review}
          <ToolButton icon="again" label="Retry" onClick={retry} />
        </>
      }
    >
      {/* A short screen has room for the tiles or for a friend, and Compare has both. */}
      <div className={`flex flex-col gap-1 ${mine ? '[@media(height<37rem)]:hidden' : ''}`}>
        <Tiles solve={solve} />
        <Legend solves={[solve]} />
      </div>
      {(mine || remark) && (
        <div className="flex items-center gap-2">
          <p className="grow text-sm leading-tight font-semibold wrap-anywhere [@media(height<37rem)]:line-clamp-3 tall:text-base roomy:text-base">
            {remark || (mine && sentences([verdictOn(mine, friends[0]!), describeField(mine, friends)]))}
          </p>
          {compare}
        </div>
      )}
      {day && (
        <p className="flex flex-wrap items-center justify-between gap-x-3 text-sm tall:text-base roomy:text-base">
          {streaks && (
            <b className="font-serif text-accent">
              {late && !practice ? 'Too late for the streak' : `Streak: ${streaks.current}`}
            </b>
          )}
          <NextDaily day={day} />
        </p>
      )}
    </ResultCard>
  );
}
