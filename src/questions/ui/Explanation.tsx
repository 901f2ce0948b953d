import { type ReactElement, useState } from 'react';
import { sentences } from '../../core/words';
import { deferred } from '../../ui/deferred';
import { describeAttempt } from '../rules/attempts';
import type { Attempt, Question, Verdict, Wording } from '../rules/question';
import { CodeBlock, colouredLines, Passage, Prose } from './Code';
import { Prompt } from './Prompt';
import { useWording } from './useWording';

const Run = deferred(() => import('./Run'));

interface Props {
  question: Question;
  /** Absent where the player gave no answer. */
  verdict?: Verdict;
  attempt?: Attempt;
}

function describeMiss({ answer }: Question, wording: Wording, attempt: Attempt): string | undefined {
  const option = answer.form === 'choice' ? wording.options?.[attempt as number] : undefined;
  if (answer.form === 'several' || (option && !wording.code))
    return sentences([`You chose “${describeAttempt(answer, wording, attempt)}”.`, option?.reply]);
  if (option) {
    const chosen = [
      option.text.toLowerCase(),
      option.code
        ?.split('\n')
        .map((line) => `\`${line}\``)
        .join(', '),
    ];
    return `You chose “${chosen.filter(Boolean).join(' ')}”. ${option.reply}`;
  }
  if (answer.form === 'line') return `You chose line ${attempt}.`;
  return (answer.form === 'text' || answer.form === 'written') && attempt
    ? `You typed “${String(attempt).replaceAll('`', '’')}”.`
    : undefined;
}

/** A question with its right answer, and why. */
export function Explanation({ question, verdict, attempt }: Props): ReactElement | null {
  const [isRunning, setRunning] = useState(false);
  const wording = useWording(question);
  if (!wording) return null;
  const { answer } = question;
  const { solution = `The answer is ${answer.value}.`, explanation, trace } = wording;
  const isRight = verdict === 'right';
  const ruling = verdict && attempt !== null && (isRight ? 'Correct' : 'Not right');
  const headline =
    answer.form === 'true-false'
      ? `${ruling ? `${ruling}: it` : 'It'} is ${answer.value}.`
      : sentences([ruling && `${ruling}.`, solution]);
  const isQuoted = answer.form === 'text' && /^['"‘“]/.test(String(attempt)) && !answer.value.startsWith("'");
  const isAttempted = attempt !== undefined && attempt !== null;
  const remark = isRight
    ? isQuoted && '`print` shows text without its quotes, though.'
    : isAttempted && describeMiss(question, wording, attempt);
  const lines = colouredLines(wording);
  const ownOrder = Array.from(String(attempt), (digit) => lines[Number(digit)]!);

  return (
    <>
      <Prompt form={answer.form} wording={wording}>
        {answer.form === 'line' ? (
          <CodeBlock lines={lines} marked={answer.value} />
        ) : answer.form === 'order' && isRight ? (
          <CodeBlock lines={ownOrder} />
        ) : undefined}
      </Prompt>
      <div
        className={`mt-3 border-l-4 pl-3 leading-snug wrap-anywhere ${isRight || !ruling ? 'border-leaf' : 'border-accent'}`}
      >
        <p className="font-bold whitespace-pre-wrap">
          <Prose text={headline} />{' '}
        </p>
        <Passage text={explanation} />
        {answer.form === 'order' && !isRight && isAttempted && (
          <>
            <p className="mt-2">You put:</p>
            <CodeBlock lines={ownOrder} />
          </>
        )}
        {remark && (
          <p className="mt-2">
            <Prose text={remark} />
          </p>
        )}
      </div>
      {trace && (
        <button type="button" className="button mt-3 w-full" onClick={() => setRunning(true)}>
          See it run
        </button>
      )}
      {isRunning && <Run wording={wording} onDismiss={() => setRunning(false)} />}
    </>
  );
}
