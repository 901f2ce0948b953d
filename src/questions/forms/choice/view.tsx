import { type ReactElement, useState } from 'react';
import { plural, sentences } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Key } from '../../../ui/Key';
import { digitKeys } from '../../../ui/useKeys';
import { Prose } from '../../ui/Code';
import type { AskProps, ExplainedProps, FormView, ShownProps } from '../../ui/form';
import { CheckButton, Chosen, Panel } from '../../ui/Panel';
import { Prompt } from '../../ui/Prompt';
import { type ChoiceAnswer, needsSeveral } from './answer';
import { OptionLabel } from './OptionLabel';
import { CHOICE, labelAt, optionOrder, placesIn, rightPlaces } from './rules';

function attemptFor(ticked: number[]): string {
  return ticked.toSorted((a, b) => a - b).join('');
}

function Ask({ answer, wording, seed, draft, onAnswer }: AskProps<ChoiceAnswer>): ReactElement {
  const order = optionOrder(wording, seed);
  const isSeveral = needsSeveral(answer);
  const [ticked, setTicked] = useState(placesIn(draft?.attempt ?? null));

  function press(index?: number): void {
    if (index === undefined) return;
    if (!isSeveral && !draft) return onAnswer(index);
    const others = isSeveral ? ticked.filter((each) => each !== index) : [];
    const next = isSeveral && ticked.includes(index) ? others : [...others, index];
    setTicked(next);
    draft?.keep(isSeveral ? attemptFor(next) : index, next.length > 0);
  }
  function check(): void {
    if (ticked.length > 0) onAnswer(attemptFor(ticked));
  }
  const keys = { ...digitKeys((digit) => press(order[digit - 1])), ...(isSeveral && { Enter: check }) };

  return (
    <Panel wording={wording} keys={keys}>
      <div role="group" aria-label="Options" className="grid gap-1.5">
        {order.map((index, place) => (
          <Button
            key={index}
            className="justify-start py-1 text-left"
            aria-keyshortcuts={String(place + 1)}
            aria-pressed={isSeveral || draft ? ticked.includes(index) : undefined}
            onClick={() => press(index)}
          >
            {wording.labels ? `${labelAt(wording, place)}. ` : <Key>{place + 1}</Key>}
            {ticked.includes(index) && <Chosen isInTest={Boolean(draft)} />}
            <OptionLabel wording={wording} index={index} />
          </Button>
        ))}
      </div>
      {isSeveral && !draft && <CheckButton isReady={ticked.length > 0} onCheck={check} />}
    </Panel>
  );
}

function Shown({ answer, wording, seed, showsRight, attempts }: ShownProps<ChoiceAnswer>): ReactElement {
  return (
    <>
      <Prompt wording={wording} />
      <div className="grid grid-cols-1 gap-1">
        {optionOrder(wording, seed).map((index, place) => (
          <div
            key={index}
            className={`flex items-baseline gap-2 rounded-lg border px-2 py-1 print:border-0 print:py-0 ${showsRight && rightPlaces(answer).includes(index) ? 'border-leaf bg-leaf/25' : 'border-rule'}`}
          >
            <b className="shrink-0">{`${labelAt(wording, place)} `}</b>
            <OptionLabel wording={wording} index={index} />{' '}
            {attempts && (
              <b className={`ml-auto shrink-0 ${showsRight ? '' : 'invisible'}`}>
                {plural(attempts.filter((attempt) => placesIn(attempt).includes(index)).length, 'pupil')}
              </b>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

function Miss({ answer, wording, attempt }: ExplainedProps<ChoiceAnswer>): ReactElement {
  const option = needsSeveral(answer) ? undefined : wording.options?.[attempt as number];
  const output = option?.code?.split('\n').map((line) => `\`${line}\``);
  const chosen =
    option && wording.code
      ? sentences([option.text.toLowerCase(), output?.join(', ')])
      : CHOICE.marking.describe(answer, wording, attempt!);
  return (
    <p>
      <Prose text={sentences([`You chose “${chosen}”.`, option?.reply])} />
    </p>
  );
}

export const VIEW: FormView<ChoiceAnswer> = { Ask, Shown, showsAttempts: true, Miss };
