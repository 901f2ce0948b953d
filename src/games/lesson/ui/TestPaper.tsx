// A test, sat as a paper: any page can be gone back to, and nothing is marked.
import { type ReactElement, useMemo, useState } from 'react';
import type { Paper } from '../../../classroom/rules/paper';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { replaceAddress } from '../../../platform/address';
import { useUndisturbed } from '../../../platform/updates';
import type { Attempt } from '../../../questions/rules/attempt';
import { toAsk } from '../../../questions/rules/sealing';
import { InLanguage } from '../../../questions/ui/InLanguage';
import { QuestionForm } from '../../../questions/ui/QuestionForm';
import { ReadAloud } from '../../../questions/ui/ReadAloud';
import { Alert } from '../../../ui/Alert';
import { Button } from '../../../ui/Button';
import { Confirm } from '../../../ui/Confirm';
import { deferred } from '../../../ui/deferred';
import { firstTap } from '../../../ui/first-tap';
import { useAnswer } from '../../../ui/useAnswer';
import { useKeys } from '../../../ui/useKeys';
import { handIn } from '../homework';
import { idsOfTasks } from '../homework-list';
import { readTestPrograms } from '../homework-standing';
import type { Homework, TestAnswer } from '../rules/homework';
import { homeworkAddress } from '../rules/record';
import { describeLeft, pagesOf, seedOf } from '../rules/test-pages';
import { TestPages } from './TestPages';
import { Unfetched } from './Unfetched';

const TestExercise = deferred(() => import('./TestExercise').catch(() => ({ default: Unfetched })));

interface Props {
  homework: Homework<Paper>;
  onKeep: (place: number, answer: TestAnswer) => void;
}

function Question({
  homework,
  place,
  onKeep,
  onNext,
}: Props & { place: number; onNext: () => void }): ReactElement {
  useKeys({ Enter: onNext });
  const { questions, language } = homework.work;
  const all = useMemo(() => questions.map(toAsk), [questions]);
  const [question, seed] = [all[place]!, seedOf(homework, place)];
  const attempt = homework.answers[place]?.attempt ?? null;
  const [shown, setShown] = useState({ attempt, edition: 0 });
  // Another tab has changed it, so the form begins again from what will be handed in.
  if (attempt !== shown.attempt) setShown({ attempt, edition: shown.edition + 1 });
  function keep(made: Attempt, isWhole: boolean): void {
    setShown({ ...shown, attempt: made });
    onKeep(place, { attempt: made, isWhole });
  }
  return (
    <InLanguage language={language} questions={all} isTest>
      <QuestionForm
        key={shown.edition}
        question={{ id: `own:${place}`, ...question }}
        seed={seed}
        draft={{ attempt, keep }}
        onAnswer={onNext}
      />
      <div className="flex flex-wrap items-center gap-x-2 not-empty:mt-2">
        <ReadAloud {...question} seed={seed} />
      </div>
    </InLanguage>
  );
}

export function TestPaper({ homework, at: asked, onKeep }: Props & { at: number }): ReactElement {
  const { id, title, name, work } = homework;
  const programs = useLogbook(id, (reader) => readTestPrograms(reader, homework));
  const [stage, setStage] = useState<'asking' | 'finishing'>();
  const refusal = useAnswer(stage === 'finishing' || null, () => handIn(homework));
  useUndisturbed(true);
  const pages = pagesOf(homework, programs ?? []);
  const at = pages[asked] ? asked : 0;
  const [page, isLast] = [pages[at], at >= pages.length - 1];
  const turnTo = (place: number): void => replaceAddress(homeworkAddress(id, place));
  const goOn = (): void => (isLast ? setStage('asking') : turnTo(at + 1));
  const isExercise = page?.sort === 'Exercise';
  const column = `mx-auto w-full px-2 roomy:px-4 ${isExercise ? 'max-w-7xl' : 'max-w-2xl'}`;

  return (
    <>
      <div className={`${column} grid grid-cols-1 gap-1.5 pt-2`}>
        <div className="flex flex-wrap items-center justify-end gap-1.5">
          <div className="min-w-0 grow basis-28 wrap-anywhere">
            <p dir="auto" className="text-xs leading-tight text-faded roomy:text-sm">{`${title}: ${name}`}</p>
            <h1 aria-live="polite" className="text-lg leading-tight roomy:text-2xl">
              {page ? `${page.sort} ${at + 1} of ${pages.length}` : 'Nothing to answer'}
            </h1>
          </div>
          <Button onClick={() => setStage('asking')}>Finish</Button>
        </div>
        <TestPages answered={pages.map(({ isAnswered }) => isAnswered)} at={at} onTurn={turnTo} />
        <Alert>{refusal?.problem}</Alert>
        {page?.sort === 'Question' && (
          <section className="card px-3 pt-1 pb-3 roomy:px-5 roomy:pb-5">
            <Question key={at} homework={homework} place={page.place} onKeep={onKeep} onNext={goOn} />
          </section>
        )}
      </div>
      {isExercise && (
        <TestExercise
          key={at}
          id={idsOfTasks(homework)[page.place]!.program}
          exercise={work.exercises![page.place]!}
        />
      )}
      <div className={`${column} flex flex-wrap gap-1.5 py-2 ${isExercise ? '' : 'sticky bottom-0'}`}>
        <Button hidden={at === 0} onClick={firstTap(() => turnTo(at - 1))}>
          Previous
        </Button>
        <Button primary={page?.isAnswered} className="grow" onClick={firstTap(goOn)}>
          {isLast ? 'Finish the test' : 'Next'}
        </Button>
      </div>
      {stage === 'asking' && (
        <Confirm
          title="Finish the test?"
          action="Finish"
          keep="Not yet"
          onCancel={() => setStage(undefined)}
          onConfirm={() => setStage('finishing')}
        >
          <b>{describeLeft(pages)}</b> Once you finish, nothing can be changed, and you get your code.
        </Confirm>
      )}
    </>
  );
}
