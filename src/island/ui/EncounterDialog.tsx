import { type ReactElement, type ReactNode, useEffect, useId } from 'react';
import { capitalised } from '../../core/words';
import { remember, useRemembered } from '../../platform/tab-memory';
import { fetchAhead } from '../../questions/library';
import { Explanation } from '../../questions/ui/Explanation';
import { QuestionForm } from '../../questions/ui/QuestionForm';
import { Dialog } from '../../ui/Dialog';
import { Emblem } from '../../ui/Emblem';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { questionFor } from '../rules/challenge';
import {
  answersIn,
  type Attempted,
  type Encounter,
  type Game,
  openEncounter,
  turnsTaken,
} from '../rules/game';
import { obstacleAt } from '../rules/island';
import { describeClue } from '../rules/narration';
import { AttemptsLeft } from './AttemptsLeft';
import type { TrialProps, Views } from './obstacle-view';

interface Props {
  /** Tells this game from any other. */
  id: string;
  game: Game;
  views: Views;
  onMove: TrialProps['onMove'];
  /** Shown once no challenge and no explanation is. */
  otherwise?: ReactNode;
  /** Offered below an obstacle's challenge. */
  wayRound?: ReactNode;
}

/** Whether an attempt has more to show than a line of words. */
function lingers(view: Views[string], attempt: Attempted, isOpen: boolean): boolean {
  if ('Play' in view) return view.lingers;
  if (!('question' in attempt) || attempt.question.wording) return false;
  // A question that will be asked again cannot be explained yet.
  return attempt.question.answer.form === 'true-false' || !isOpen;
}

function wayOn({ solved, challenge }: Encounter, isOpen: boolean): string {
  if (challenge.questions[0]?.answer.form === 'true-false') return isOpen ? 'Next statement' : 'Continue';
  return solved ? 'Solved! Continue' : isOpen ? 'Try again' : 'Continue';
}

export function EncounterDialog({ id, game, views, onMove, otherwise, wayRound }: Props): ReactElement {
  const encounter = game.encounters.at(-1);
  const view = encounter && views[encounter.challenge.kind]!;
  const isOpen = openEncounter(game) !== undefined;
  const last = encounter?.attempts.at(-1);
  const attemptName = (ahead: number): string =>
    `${id} ${turnsTaken(game)} ${(encounter?.attempts.length ?? 0) + ahead}`;
  const madeHere = useRemembered('attempt') === attemptName(0);
  const ended = view && last && madeHere && lingers(view, last, isOpen) ? last : undefined;
  const panel = useFocusOnShow<HTMLDivElement>(ended);
  const verdictId = useId();
  const { obstacles } = game.island;
  useEffect(() => fetchAhead(obstacles.flatMap(({ challenge }) => challenge.questions)), [obstacles]);
  if (!encounter || !view || !(isOpen || ended)) return <>{otherwise}</>;

  const play: Props['onMove'] = (move) => {
    remember('attempt', attemptName(1));
    onMove(move);
  };
  const { challenge, attempts } = encounter;
  const isGuardian = challenge === game.island.guardian;

  function body(encounter: Encounter, view: Views[string]): ReactNode {
    if ('Play' in view) return <view.Play encounter={encounter} ended={ended} onMove={play} />;
    if (ended && 'question' in ended) return <Explanation {...ended} />;
    return (
      <>
        <p className="text-faded empty:hidden">{view.story}</p>
        <QuestionForm
          question={questionFor(challenge, attempts.length)!}
          answers={answersIn(encounter)}
          onAnswer={(attempt) => play({ kind: 'answer', attempt })}
        />
      </>
    );
  }

  return (
    <Dialog
      key={game.encounters.length}
      title={isGuardian ? 'The guardian' : capitalised(challenge.name)}
      wide={'Play' in view}
      emblem={<Emblem className={'Play' in view ? 'size-11' : undefined}>{view.piece}</Emblem>}
    >
      <AttemptsLeft encounter={encounter} />
      {/* The way on comes first in the markup, so that it takes the focus. */}
      <div ref={panel} className="flex flex-col-reverse gap-3">
        {ended && (
          <button
            type="button"
            className="button button-primary"
            aria-describedby={verdictId}
            data-focus
            onClick={() => remember('attempt', '')}
          >
            {wayOn(encounter, isOpen)}
          </button>
        )}
        <div id={verdictId}>
          {body(encounter, view)}
          {/* The page behind announces it too, but a screen reader hears only the dialog. */}
          {ended && encounter.solved && obstacleAt(game.island, encounter.at)?.gauge && (
            <p className="mt-3 font-serif text-lg font-bold text-accent">
              Your clue: the treasure is {describeClue(game.clues.at(-1)!, game.island.size)}.
            </p>
          )}
        </div>
      </div>
      {!ended && !isGuardian && wayRound}
    </Dialog>
  );
}
