import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Key } from '../../../ui/Key';
import type { AskProps, FormView } from '../../ui/form';
import { Chosen, onePress, Panel } from '../../ui/Panel';
import type { TrueFalseAnswer } from './rules';

function Ask(props: AskProps<TrueFalseAnswer>): ReactElement {
  const { press, isPressed } = onePress(props);
  return (
    <Panel wording={props.wording} keys={{ t: () => press(true), f: () => press(false) }}>
      <div className="mt-3 grid grid-cols-2 gap-2">
        {[true, false].map((answer) => (
          <Button
            key={String(answer)}
            className="text-lg"
            aria-keyshortcuts={answer ? 'T' : 'F'}
            aria-pressed={isPressed(answer)}
            onClick={() => press(answer)}
          >
            {isPressed(answer) && <Chosen isInTest />}
            {answer ? 'True' : 'False'}
            <Key>{answer ? 'T' : 'F'}</Key>
          </Button>
        ))}
      </div>
    </Panel>
  );
}

export const VIEW: FormView<TrueFalseAnswer> = {
  Ask,
  blank: <p className="font-bold [word-spacing:1em]">True / False</p>,
  headline: ({ value }, ruling) => `${ruling ? `${ruling}: it` : 'It'} is ${value}.`,
};
