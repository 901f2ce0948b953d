import { type ReactElement, useState } from 'react';
import { sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import type { Attempt, Verdict } from '../rules/attempt';
import type { Question } from '../rules/question';
import { Passage, Prose } from './Code';
import { Prompt } from './Prompt';
import { useWording } from './useWording';
import { viewOf } from './views';

const Run = deferred(() => import('./Run'));

interface Props {
  question: Question;
  /** Absent where the player gave no answer. */
  verdict?: Verdict;
  attempt?: Attempt;
}

/** A question with its right answer, and why. */
export function Explanation({ question, verdict, attempt = null }: Props): ReactElement | null {
  const [isRunning, setRunning] = useState(false);
  const wording = useWording(question);
  if (!wording) return null;
  const { answer } = question;
  const { solution = `The answer is ${answer.value}.`, explanation, trace } = wording;
  const isRight = verdict === 'right';
  const ruling = verdict && attempt !== null ? (isRight ? 'Correct' : 'Not right') : '';
  const { Explained, Miss, headline } = viewOf(answer);
  const explained = { answer, wording: { ...wording, instruction: undefined }, attempt, isRight };

  return (
    <>
      {Explained ? <Explained {...explained} /> : <Prompt wording={explained.wording} />}
      <div
        className={`mt-3 border-l-4 pl-3 leading-snug wrap-anywhere ${isRight || !ruling ? 'border-leaf' : 'border-accent'}`}
      >
        <p className="font-bold whitespace-pre-wrap">
          <Prose text={headline?.(answer, ruling) ?? sentences([ruling && `${ruling}.`, solution])} />{' '}
        </p>
        <Passage text={explanation} />
        {Miss && !isRight && attempt !== null && (
          <div className="mt-2">
            <Miss {...explained} />
          </div>
        )}
      </div>
      {trace && (
        <Button className="mt-3 w-full" onClick={() => setRunning(true)}>
          See it run
        </Button>
      )}
      {isRunning && <Run question={question} wording={wording} onDismiss={() => setRunning(false)} />}
    </>
  );
}
