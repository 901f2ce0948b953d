import { type ComponentType, type ReactElement, useId } from 'react';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { useKeys } from '../../ui/useKeys';
import { type Judged, parseAttempt } from '../rules/judge';
import { describeAnswer } from '../rules/narration';
import type { Answer, Attempt, Question } from '../rules/question';
import { AnswerForm } from './AnswerForm';
import { Prompt } from './Prompt';

interface Props {
  question: Question;
  /** The misses so far. */
  answers: Judged[];
  onAnswer: (attempt: Attempt) => void;
}

function TrueFalse({ question, onAnswer }: Props): ReactElement {
  const panel = useFocusOnShow<HTMLDivElement>();
  useKeys({ t: () => onAnswer(true), f: () => onAnswer(false) }, panel);
  return (
    <div ref={panel}>
      {/* Focus rests on the statement, not on an answer that a stray Enter would give. */}
      <div tabIndex={-1} data-focus>
        <Prompt question={question} />
      </div>
      <div className="mt-3 grid grid-cols-2 gap-2">
        {[true, false].map((answer) => (
          <button
            key={String(answer)}
            type="button"
            className="button text-lg"
            aria-keyshortcuts={answer ? 'T' : 'F'}
            onClick={() => onAnswer(answer)}
          >
            {answer ? 'True' : 'False'}
            <kbd aria-hidden="true" className="pointer-coarse:hidden">
              {answer ? 'T' : 'F'}
            </kbd>
          </button>
        ))}
      </div>
    </div>
  );
}

function Typed({ question, answers, onAnswer }: Props): ReactElement {
  const id = useId();
  return (
    <>
      <div id={id}>
        <Prompt question={question} />
      </div>
      <AnswerForm
        describedBy={id}
        inputMode={question.answer.form === 'text' ? 'text' : 'numeric'}
        onAnswer={(typed) => onAnswer(parseAttempt(question.answer, typed))}
      />
      <div aria-live="assertive" className="mt-2 min-h-6">
        {answers.map((answer, index) => (
          <p key={index} className="wrap-anywhere text-faded last:font-semibold last:text-accent">
            {describeAnswer(answer)}
          </p>
        ))}
      </div>
    </>
  );
}

const FORMS: Record<Answer['form'], ComponentType<Props>> = {
  'true-false': TrueFalse,
  number: Typed,
  guess: Typed,
  text: Typed,
};

export function QuestionForm(props: Props): ReactElement {
  const Form = FORMS[props.question.answer.form];
  return <Form {...props} />;
}
