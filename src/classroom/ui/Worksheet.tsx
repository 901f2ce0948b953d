import type { ReactElement } from 'react';
import { isProblem } from '../../core/result';
import { askAll } from '../../questions/asking';
import { toPrint } from '../../questions/rules/sealing';
import { Passage, Prose } from '../../questions/ui/Code';
import { QuestionView } from '../../questions/ui/QuestionView';
import { viewOf } from '../../questions/ui/views';
import { Button } from '../../ui/Button';
import { DeadEnd } from '../../ui/DeadEnd';
import { useAnswer } from '../../ui/useAnswer';
import { seedOnPaper, type Work } from '../rules/work';
import { assignmentAddress } from '../store';
import { PrintedExercises } from './PrintedExercises';

/** The worksheet and its key are separate pages, which letter the options alike. */
export function Worksheet({ work, isKey }: { work: Work; isKey: boolean }): ReactElement | null {
  const questions = useAnswer(work.id, () => askAll(work.items));
  if (!questions) return null;
  if (isProblem(questions)) return <DeadEnd title="This cannot be printed" reason={questions.problem} />;
  const address = `#${assignmentAddress(work.id)}`;
  return (
    <div className="mx-auto w-full max-w-3xl p-3 print:max-w-none print:p-0">
      <div className="mb-3 flex flex-wrap gap-2 print:hidden">
        <Button primary onClick={() => window.print()}>
          Print
        </Button>
        <a href={`${address}&print=${isKey ? 'sheet' : 'key'}`} className="button">
          {isKey ? 'Worksheet' : 'Answer key'}
        </a>
        <a href={address} className="button">
          Back
        </a>
      </div>
      <article className="card p-4 [--prompt-align:start] [--prompt-size:1rem] roomy:p-8 print:border-0 print:bg-[#fff] print:p-0 print:text-sm">
        <h1 dir="auto" className="text-2xl wrap-anywhere">{`${work.title}${isKey ? ': answer key' : ''}`}</h1>
        {!isKey && <p className="mt-4 mb-2 border-b border-faded">Name:</p>}
        <ol aria-label="Questions">
          {questions.map((question, place) => {
            const seed = seedOnPaper(work.id, place);
            const { answer, wording, key } = toPrint(question, seed, work.test !== undefined);
            return (
              <li key={place} className="flex break-inside-avoid items-baseline gap-2 py-1">
                <b className="w-6 shrink-0 text-right">{`${place + 1}.`}</b>
                <div className="min-w-0 grow">
                  {isKey ? (
                    <>
                      <p className="font-bold whitespace-pre-wrap wrap-anywhere">
                        <Prose text={key} />
                      </p>
                      <Passage text={question.wording.explanation} className="text-sm" />
                    </>
                  ) : (
                    <>
                      <QuestionView answer={answer} wording={wording} seed={seed} />
                      {viewOf(answer).blank}
                    </>
                  )}
                </div>
              </li>
            );
          })}
        </ol>
        <PrintedExercises work={work} isKey={isKey} />
      </article>
    </div>
  );
}
