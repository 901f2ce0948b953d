import { type ComponentType, type ReactElement, useId } from 'react';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { parseAttempt } from '../rules/judge';
import { describeAnswer } from '../rules/narration';
import type { Answer } from '../rules/question';
import { AnswerForm } from './AnswerForm';
import type { FormProps } from './form';
import { OrderForm } from './OrderForm';
import { MultipleChoice, PickLine, TrueFalse } from './PickForms';
import { Prompt } from './Prompt';
import { useWording } from './useWording';

function Typed({ question, wording, answers, onAnswer, children }: FormProps): ReactElement {
  const hasRetries = answers !== undefined;
  const id = useId();
  const panel = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={panel}>
      <div id={id}>
        <Prompt form={question.answer.form} wording={wording} />
      </div>
      {children}
      {/* Above the box, and the newest alone where the screen is short, so that a keyboard never hides it. */}
      <div aria-live="assertive" className={hasRetries ? 'mb-1 min-h-6' : ''}>
        {answers?.map((answer, index) => (
          <p
            key={index}
            className="wrap-anywhere text-faded last:font-semibold last:text-accent [@media(max-height:44rem)]:not-last:sr-only"
          >
            {describeAnswer(answer)}
          </p>
        ))}
      </div>
      <AnswerForm
        describedBy={id}
        inputMode={typeof question.answer.value === 'string' ? 'text' : 'numeric'}
        isOptional={Boolean(children)}
        onAnswer={(typed) => onAnswer(parseAttempt(question.answer, typed))}
      />
    </div>
  );
}

/** Stands in where a question's options or lines are in a newer release's bank. */
function Free({ question, wording, onAnswer }: FormProps): ReactElement {
  return (
    <>
      <Prompt form={question.answer.form} wording={wording} />
      <button
        type="button"
        className="button w-full"
        data-focus
        onClick={() => onAnswer(question.answer.value)}
      >
        Take it
      </button>
    </>
  );
}

const FORMS: Record<Answer['form'], ComponentType<FormProps>> = {
  'true-false': TrueFalse,
  number: Typed,
  guess: Typed,
  text: Typed,
  written: Typed,
  choice: MultipleChoice,
  several: MultipleChoice,
  line: PickLine,
  order: OrderForm,
};

type Props = Omit<FormProps, 'wording' | 'seed'> & { seed?: number };

export function QuestionForm({ seed = 0, ...props }: Props): ReactElement {
  const wording = useWording(props.question);
  if (!wording) return <p className="text-faded italic">Fetching the question…</p>;
  const { form } = props.question.answer;
  const Form =
    ['choice', 'line', 'order'].includes(form) && !wording.code && !wording.options ? Free : FORMS[form];
  return <Form {...props} wording={wording} seed={seed} />;
}
