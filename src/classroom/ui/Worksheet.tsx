import type { ReactElement, ReactNode } from 'react';
import { hash } from '../../core/hash';
import { isProblem } from '../../core/result';
import { askAll } from '../../questions/asking';
import type { Asked } from '../../questions/own/posing';
import { describeRight, isRightOption } from '../../questions/rules/attempts';
import { lineOrder, OPTION_LETTERS, optionOrder } from '../../questions/rules/shuffling';
import { Passage, Prose } from '../../questions/ui/Code';
import { DeadEnd } from '../../ui/DeadEnd';
import { useAnswer } from '../../ui/useAnswer';
import type { Work } from '../rules/work';
import { assignmentAddress } from '../store';
import { QuestionView } from './QuestionView';

function keyFor({ answer, wording }: Asked, seed: number): string {
  const right = describeRight(answer, wording);
  const letters = optionOrder(wording, seed).flatMap((index, place) =>
    isRightOption(answer, index) ? [OPTION_LETTERS[place]!] : [],
  );
  if (answer.form !== 'order') return letters.length > 0 ? `${letters.join(', ')}: ${right}` : right;
  const shown = lineOrder(answer, answer.value.length, seed);
  const numbered = (order: string): string =>
    Array.from(order, (line) => shown.indexOf(Number(line)) + 1).join(', ');
  return [answer.value, ...answer.others].map(numbered).join('; or ');
}

function Blank({ question: { answer, wording } }: { question: Asked }): ReactNode {
  if (wording.options) return null;
  if (answer.form === 'true-false') return <p className="font-bold [word-spacing:1em]">True / False</p>;
  const label = { line: 'Line:', order: 'The line numbers, in order:' }[answer.form as string] ?? 'Answer:';
  return <p className="mt-4 border-b border-faded">{label}</p>;
}

/** The worksheet and its key are separate pages, which letter the options alike. */
export function Worksheet({ work, isKey }: { work: Work; isKey: boolean }): ReactElement | null {
  const questions = useAnswer(work.id, () => askAll(work.items));
  if (!questions) return null;
  if (isProblem(questions)) return <DeadEnd title="This cannot be printed" reason={questions.problem} />;
  const address = `#${assignmentAddress(work.id)}`;
  return (
    <div className="mx-auto w-full max-w-3xl p-3 print:max-w-none print:p-0">
      <div className="mb-3 flex flex-wrap gap-2 print:hidden">
        <button type="button" className="button button-primary" onClick={() => window.print()}>
          Print
        </button>
        <a href={`${address}&print=${isKey ? 'sheet' : 'key'}`} className="button">
          {isKey ? 'Worksheet' : 'Answer key'}
        </a>
        <a href={address} className="button">
          Back
        </a>
      </div>
      <article className="card p-4 [--prompt-size:1rem] roomy:p-8 print:border-0 print:bg-[#fff] print:p-0 print:text-sm">
        <h1 dir="auto" className="text-2xl wrap-anywhere">{`${work.title}${isKey ? ': answer key' : ''}`}</h1>
        {!isKey && <p className="mt-4 mb-2 border-b border-faded">Name:</p>}
        <ol aria-label="Questions">
          {questions.map((question, place) => {
            const seed = hash(work.id) + place * 100;
            return (
              <li key={place} className="flex break-inside-avoid items-baseline gap-2 py-1">
                <b className="w-6 shrink-0 text-right">{`${place + 1}.`}</b>
                <div className="min-w-0 grow">
                  {isKey ? (
                    <>
                      <p className="font-bold whitespace-pre-wrap wrap-anywhere">
                        <Prose text={keyFor(question, seed)} />
                      </p>
                      <Passage text={question.wording.explanation} className="text-sm" />
                    </>
                  ) : (
                    <>
                      <QuestionView question={question} seed={seed} />
                      <Blank question={question} />
                    </>
                  )}
                </div>
              </li>
            );
          })}
        </ol>
      </article>
    </div>
  );
}
