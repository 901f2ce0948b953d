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

function Typed({ question, wording, answers, onAnswer }: FormProps): ReactElement {
  const hasRetries = answers !== undefined;
  const id = useId();
  const panel = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={panel}>
      <div id={id}>
        <Prompt form={question.answer.form} wording={wording} />
      </div>
      <AnswerForm
        describedBy={id}
        inputMode={typeof question.answer.value === 'string' ? 'text' : 'numeric'}
        onAnswer={(typed) => onAnswer(parseAttempt(question.answer, typed))}
      />
      <div aria-live="assertive" className={hasRetries ? 'mt-2 min-h-6' : ''}>
        {answers?.map((answer, index) => (
          <p key={index} className="wrap-anywhere text-faded last:font-semibold last:text-accent">
            {describeAnswer(answer)}
          </p>
        ))}
      </div>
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
