import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import type { Answer } from '../forms/list';
import type { Question } from '../rules/question';
import type { AskProps } from './form';
import { Prompt } from './Prompt';
import { useWording } from './useWording';
import { viewOf } from './views';

function Free({ answer, wording, onAnswer }: AskProps<Answer>): ReactElement {
  return (
    <>
      <Prompt wording={wording} />
      <Button className="w-full" data-focus onClick={() => onAnswer(answer.value)}>
        Take it
      </Button>
    </>
  );
}

interface Props extends Pick<AskProps<Answer>, 'answers' | 'children' | 'draft' | 'onAnswer'> {
  question: Question;
  seed?: number;
}

export function QuestionForm({ question, seed = 0, ...props }: Props): ReactElement {
  const wording = useWording(question);
  if (!wording) return <p className="text-faded italic">Fetching the question…</p>;
  const Ask = wording.isStandIn ? Free : viewOf(question.answer).Ask;
  return <Ask {...props} answer={question.answer} wording={wording} seed={seed} />;
}
