import { type ReactElement, useState } from 'react';
import { answerMove } from '../../../../island/rules/answering';
import { answersIn } from '../../../../island/rules/game';
import { inked } from '../../../../island/ui/map/pieces';
import type { TrialProps, TrialView } from '../../../../island/ui/obstacle-view';
import { remember, useRemembered } from '../../../../platform/tab-memory';
import { describeSolution } from '../../../../questions/rules/narration';
import { QuestionForm } from '../../../../questions/ui/QuestionForm';
import { Button } from '../../../../ui/Button';
import { useFocusOnShow } from '../../../../ui/useFocusOnShow';
import { ShortShaft } from '../../../layers/ui/public';
import { useExpedition } from '../../store';
import { DESCENT_FLOORS } from './rules';

const PIECE = inked(
  <>
    <ellipse cy="22" rx="34" ry="14" className="fill-outline" />
    <path d="M-32 24v-50h8v48zM32 24v-50h-8v48zM-38-34h76v9h-76z" className="fill-wood" />
    <path d="M0-25V-4" />
    <path d="M-10-4h20L7 12H-7z" className="fill-gold" />
  </>,
);

function Attempt({
  encounter,
  ended,
  onMove,
  outsideChanges,
}: TrialProps & { outsideChanges: number }): ReactElement {
  const { challenge, steps } = encounter;
  const answers = answersIn(encounter);
  const [way, setWay] = useState(steps.length > 0 ? 'shaft' : answers.length > 0 ? 'question' : null);
  const reached = useRemembered('floor reached');
  const panel = useFocusOnShow<HTMLDivElement>(way);

  function saveProgress(step: string): void {
    // This run is out of date once another tab has moved it on.
    if (useExpedition.getState().outsideChanges === outsideChanges) onMove({ kind: 'try', step });
  }

  function finish(floors: number): void {
    setWay(null);
    remember('floor reached', String(floors));
    onMove({ kind: 'settle', passed: floors >= DESCENT_FLOORS });
  }

  if (ended)
    return (
      <p className="font-serif text-xl font-bold">
        {ended.verdict === 'right'
          ? `You reached floor ${DESCENT_FLOORS}!`
          : `You reached floor ${reached} of ${DESCENT_FLOORS}.`}
      </p>
    );

  return (
    <div ref={panel}>
      {way === 'shaft' && (
        <div className="fixed inset-0 z-1 flex flex-col bg-paper">
          <ShortShaft
            seed={parseInt(challenge.text.slice(1))}
            floors={DESCENT_FLOORS}
            progress={steps}
            onProgress={saveProgress}
            onEnd={finish}
            onLeave={() => setWay(null)}
          />
        </div>
      )}
      {way === 'question' && (
        <>
          <p className="text-faded">The winch will lower you, for an answer.</p>
          <QuestionForm
            question={challenge.questions[0]!}
            answers={answers}
            onAnswer={(attempt) => onMove(answerMove(encounter, attempt))}
          />
          <Button className="mt-2 w-full" onClick={() => setWay(null)}>
            Take the shaft instead
          </Button>
        </>
      )}
      {way === null && (
        <>
          <p tabIndex={-1} data-focus className="outline-none">
            Get {DESCENT_FLOORS} floors down. Drop through the gaps before the roof catches you: hold either
            side of the shaft to steer
            <span className="pointer-coarse:hidden">
              , or use <kbd>←</kbd> <kbd>→</kbd>
            </span>
            .
          </p>
          <div className="mt-3 grid gap-2">
            <Button primary onClick={() => setWay('shaft')}>
              {steps.length > 0 ? 'Go on down' : 'Descend'}
            </Button>
            <Button onClick={() => setWay('question')}>Answer a question instead</Button>
          </div>
        </>
      )}
    </div>
  );
}

function Play(props: TrialProps): ReactElement {
  const outsideChanges = useExpedition((runner) => runner.outsideChanges);
  return <Attempt key={outsideChanges} outsideChanges={outsideChanges} {...props} />;
}

export const DESCENT_VIEW: TrialView = {
  piece: PIECE,
  Play,

  Solution: ({ encounter }) => (
    <p>
      A question can always be asked instead of the descent.{' '}
      {describeSolution(encounter.challenge.questions[0]!)}
    </p>
  ),
};
