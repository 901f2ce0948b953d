import { type ReactElement, useId, useMemo } from 'react';
import { hash } from '../../../core/hash';
import { quoted } from '../../../core/words';
import { GUARDIAN_VIEW } from '../../../island/obstacles/guardian/view';
import { PYTHON_VIEW } from '../../../island/obstacles/python/view';
import { markingOf } from '../../../questions/forms/list';
import type { Attempt } from '../../../questions/rules/attempt';
import { Explanation } from '../../../questions/ui/Explanation';
import { InLanguage } from '../../../questions/ui/InLanguage';
import { QuestionForm } from '../../../questions/ui/QuestionForm';
import { ReadAloud } from '../../../questions/ui/ReadAloud';
import { useWording } from '../../../questions/ui/useWording';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Emblem } from '../../../ui/Emblem';
import { firstTap } from '../../../ui/first-tap';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { answerMove } from '../rules/answering';
import { askedIn, isAtChest, mayClaim, questionHere } from '../rules/lesson';
import { goOn, type LessonInPlay, playLesson, useLesson } from '../store';

function close(): void {
  playLesson({ kind: 'close' });
}

function answer(attempt: Attempt): void {
  const lesson = useLesson.getState().game?.state;
  if (lesson?.showing === 'question') playLesson(answerMove(lesson, attempt, new Date()));
}

function Asking({ game: { record, state: lesson } }: { game: LessonInPlay }): ReactElement {
  const reply = lesson.showing === 'explanation' ? lesson.replies.at(-1) : undefined;
  const question = reply?.question ?? questionHere(lesson)!;
  const isGuardian = isAtChest(lesson);
  const panel = useFocusOnShow<HTMLDivElement>(reply);
  const verdictId = useId();
  // The guardian shuffles afresh, so that a place cannot be remembered instead of an answer.
  const asked = lesson.replies.filter((each) => each.question === question).length;
  const seed = hash(`${record.id} ${question.id} ${asked}`);
  const wording = useWording(question);
  const readAloud = wording && (
    <ReadAloud answer={question.answer} wording={wording} seed={seed} explained={reply} />
  );

  return (
    <Dialog
      key={lesson.replies.length - Number(Boolean(reply))}
      title={
        isGuardian
          ? 'The guardian asks again'
          : `Question ${askedIn(lesson) + Number(!reply)} of ${record.stops.length}`
      }
      emblem={<Emblem className="size-11">{(isGuardian ? GUARDIAN_VIEW : PYTHON_VIEW).piece}</Emblem>}
      onDismiss={close}
    >
      <div ref={panel}>
        {reply ? (
          <>
            <div id={verdictId}>
              <Explanation {...reply} />
              {reply.isClaimed && (
                <p className="mt-2 wrap-anywhere">{`${quoted(String(reply.attempt), 200)} counts as right, on your word.`}</p>
              )}
            </div>
            {mayClaim(lesson) && markingOf(question.answer).typing && (
              <Button className="mt-2 w-full" onClick={firstTap(() => playLesson({ kind: 'claim' }))}>
                I was right
              </Button>
            )}
            <div className="bottom-0 mt-2 flex flex-wrap gap-2 bg-card not-has-[[role=alert]]:sticky">
              {readAloud}
              <Button
                primary
                className="grow"
                aria-describedby={verdictId}
                data-focus
                onClick={firstTap(goOn)}
              >
                Continue
              </Button>
            </div>
          </>
        ) : (
          <>
            <QuestionForm key={seed} question={question} seed={seed} onAnswer={answer} />
            <div className="-mb-2 flex flex-wrap gap-2 has-[[role=group]]:mt-2">
              {readAloud}
              <button
                type="button"
                className="min-h-11 grow basis-20 cursor-pointer text-sm text-faded underline hover:text-accent"
                // The marks are settled by the guardian's time, and an answer may be one that this keyboard cannot type.
                onClick={firstTap(() => (isGuardian ? playLesson({ kind: 'give-up' }) : answer(null)))}
              >
                {isGuardian
                  ? `Skip the guardian${record.work && !record.work.homework ? ', and get my code' : ''}`
                  : 'I don’t know'}
              </button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

export function LessonDialog({ game }: { game: LessonInPlay }): ReactElement {
  const { stops } = game.state.island;
  const questions = useMemo(() => stops.map(({ question }) => question), [stops]);
  return (
    <InLanguage language={game.record.language} questions={questions}>
      <Asking game={game} />
    </InLanguage>
  );
}
