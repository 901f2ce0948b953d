import { type ReactElement, useState } from 'react';
import { colouredLines } from '../../python/ui/CodeBlock';
import { Stepper } from '../../python/ui/Stepper';
import { LinkButton } from '../../ui/Button';
import type { Question } from '../rules/question';
import type { Wording } from '../rules/wording';
import { Typing } from './Prompt';

interface Props {
  question: Question;
  wording: Wording;
  onDismiss: () => void;
}

export default function Run({ question: { id, variant }, wording, onDismiss }: Props): ReactElement {
  const { steps, output } = wording.trace!;
  const [index, setIndex] = useState(0);
  return (
    <Stepper
      title="See it run"
      lines={colouredLines(wording)}
      index={index}
      count={steps.length}
      stepAt={(place) => steps[place]}
      output={output}
      onIndex={setIndex}
      onDismiss={onDismiss}
      above={<Typing typed={wording.typed} />}
    >
      <LinkButton to={`/code?q=${id}${variant ? `&v=${variant}` : ''}`} className="mt-2 w-full">
        Open in the editor
      </LinkButton>
    </Stepper>
  );
}
