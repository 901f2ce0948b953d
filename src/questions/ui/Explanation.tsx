import type { ReactElement } from 'react';
import { wordingOf } from '../python/wording';
import type { Verdict } from '../rules/judge';
import type { Question } from '../rules/question';
import { Prose } from './Code';
import { Prompt } from './Prompt';

interface Props {
  question: Question;
  /** Absent where the player gave no answer. */
  verdict?: Verdict;
}

/** A question with its right answer, and why. */
export function Explanation({ question, verdict }: Props): ReactElement {
  const { answer } = question;
  const { solution = `The answer is ${answer.value}.`, explanation } = wordingOf(question);
  const ruling = verdict === 'right' ? 'Correct' : 'Not right';
  return (
    <>
      <Prompt question={question} />
      <p className="mt-3 border-l-4 border-accent pl-3">
        <b className="block">
          <Prose text={answer.form === 'true-false' ? `${ruling}: it is ${answer.value}.` : solution} />
        </b>{' '}
        <Prose text={explanation} />
      </p>
    </>
  );
}
