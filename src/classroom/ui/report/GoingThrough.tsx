import { type ReactElement, useState } from 'react';
import { sum } from '../../../core/lists';
import { quoted, sentences } from '../../../core/words';
import { markingOf } from '../../../questions/forms/list';
import { Prose } from '../../../questions/ui/Code';
import { QuestionView } from '../../../questions/ui/QuestionView';
import { viewOf } from '../../../questions/ui/views';
import { Pager } from '../../../ui/Pager';
import { type ClassReport } from '../../rules/report';
import { mostMissedFirst, type Tallied } from '../../rules/tally';
import { seedOnPaper } from '../../rules/work';
import { Projection } from '../Projection';
import { RightAnswer } from '../RightAnswer';

const WRONG_ANSWERS_SHOWN = 5;

/** What one pupil alone typed could name them, or be meant for an audience. */
function fewestToShow({ question }: Tallied): number {
  return markingOf(question.answer).typing ? 2 : 1;
}

function WrongAnswers({ tallied }: { tallied: Tallied }): ReactElement {
  const { groups, marks, question } = tallied;
  const isTyped = Boolean(markingOf(question.answer).typing);
  const wrong = groups.filter(({ outcome }) => outcome === 'wrong').toSorted((a, b) => b.count - a.count);
  const shown = wrong.filter(({ count }) => count >= fewestToShow(tallied)).slice(0, WRONG_ANSWERS_SHOWN);
  const rest = sum(wrong.slice(shown.length).map(({ count }) => count));
  const lines = rest > 0 ? [...shown, { answer: 'Other answers', count: rest }] : shown;
  return (
    <div className="mt-2 grid grid-cols-1 gap-1">
      {lines.map(({ answer, count }, place) => (
        <p key={place} className="relative flex justify-between gap-3 px-2 py-0.5">
          <span
            className="absolute inset-y-0 left-0 rounded bg-accent/20"
            style={{ width: `${(100 * count) / marks.length}%` }}
          />
          <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">
            ✗ {isTyped ? answer : <Prose text={answer} />}
          </span>{' '}
          <b>{count}</b>
        </p>
      ))}
    </div>
  );
}

interface Props {
  id: string;
  report: ClassReport;
  onDismiss: () => void;
}

/** Each question twice, the most missed first: to think about, and then with what the class said. */
export function GoingThrough({ id, report, onDismiss }: Props): ReactElement {
  const [step, setStep] = useState(0);
  const all = mostMissedFirst(report.questions);
  const tallied = all[step >> 1] ?? all[0]!;
  const isRevealed = step % 2 === 1;
  const { number, question, right, marks } = tallied;
  const rulings = tallied.groups
    .filter(({ isRuled, isChanged, count }) => isRuled && !isChanged && count >= fewestToShow(tallied))
    .map(
      ({ answer, outcome }) =>
        `${quoted(answer, 80)} was ${outcome === 'right' ? 'accepted' : 'not accepted'}.`,
    );
  return (
    <Projection title={`Question ${number}: ${right} of ${marks.length} right`} onDismiss={onDismiss}>
      <div className="mx-auto flex h-full max-w-[64em] flex-col gap-2 text-[clamp(1rem,min(2.4cqw,4.2cqh),2.5rem)] [--prompt-size:1.25em] [&_:is(pre,code,ol)]:text-[1em] [&_.text-sm]:text-[0.8em]">
        <div
          key={number}
          role="group"
          aria-label="Question"
          aria-live="polite"
          className="min-h-0 grow overflow-y-auto"
        >
          <QuestionView
            answer={question.answer}
            wording={question.wording}
            seed={seedOnPaper(id, number - 1)}
            showsRight={isRevealed}
            attempts={marks.map(({ attempt }) => attempt)}
          />
          {isRevealed && !viewOf(question.answer).showsAttempts && <WrongAnswers tallied={tallied} />}
          {isRevealed && <RightAnswer question={question} />}
          {isRevealed && rulings.length > 0 && (
            <p className="mt-1 font-bold wrap-anywhere">{sentences(rulings)}</p>
          )}
        </div>
        <div className="text-base">
          <Pager index={step} last={2 * all.length - 1} onIndex={setStep} onClose={onDismiss} />
        </div>
      </div>
    </Projection>
  );
}
