import { type ReactElement, useId } from 'react';
import {
  type ArithmeticQuestion,
  type Attempt,
  type GuardianQuestion,
  HIGHEST_SECRET,
  type NumberQuestion,
  parseAttempt,
} from '../../games/hunt/rules/questions';
import type { Encounter } from '../../island/rules/game';
import { describeAnswer, describeSum } from '../../island/rules/narration';
import { AnswerForm } from './AnswerForm';

interface Props {
  question: NumberQuestion | ArithmeticQuestion | GuardianQuestion;
  story?: string;
  answers: Encounter['answers'];
  onAnswer: (attempt: Attempt) => void;
}

function promptFor(question: Props['question']): { story: string; ask: string } {
  switch (question.kind) {
    case 'number':
      return {
        story: 'The lock opens to one number. A miss says higher or lower.',
        ask: `Guess from 1 to ${HIGHEST_SECRET}`,
      };
    case 'arithmetic':
      return { story: 'A sum is carved into the stone.', ask: `What is ${describeSum(question)}?` };
    case 'guardian':
      return {
        story: 'You have found the treasure! One question stands between you and it.',
        ask:
          question.asks === 'x'
            ? `Solve for x: ${describeSum(question)}`
            : `What is ${describeSum(question)}?`,
      };
  }
}

export function TypedQuestion({ question, story, answers, onAnswer }: Props): ReactElement {
  const prompt = promptFor(question);
  const id = useId();
  return (
    <>
      <p className="text-faded">{story ?? prompt.story}</p>
      <p id={id} className="my-3 text-center font-serif text-2xl font-bold roomy:text-3xl">
        {prompt.ask}
      </p>
      <AnswerForm describedBy={id} inputMode="numeric" onAnswer={(typed) => onAnswer(parseAttempt(typed))} />
      <div aria-live="assertive" className="mt-2 min-h-6">
        {answers.map((answer, index) => (
          <p key={index} className="text-faded last:font-semibold last:text-accent">
            {describeAnswer(answer)}
          </p>
        ))}
      </div>
    </>
  );
}
