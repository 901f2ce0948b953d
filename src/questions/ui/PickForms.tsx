// The forms that are answered by pressing.
import { type ReactElement, type ReactNode, useState } from 'react';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { digitKeys, useKeys } from '../../ui/useKeys';
import { OPTION_LETTERS, optionOrder } from '../rules/shuffling';
import { CODE_SIZES, colouredLines } from './Code';
import type { FormProps } from './form';
import { OptionLabel } from './OptionLabel';
import { Prompt } from './Prompt';

interface PanelProps extends Pick<FormProps, 'question' | 'wording'> {
  keys: Parameters<typeof useKeys>[0];
  /** Whether the controls are the code's lines. */
  holdsCode?: boolean;
  children: ReactNode;
}

/** Focus rests on the question, not on an answer that a stray Enter would give. */
export function Panel({ question, wording, keys, holdsCode, children }: PanelProps): ReactElement {
  const panel = useFocusOnShow<HTMLDivElement>();
  useKeys(keys, panel);
  return (
    <div ref={panel}>
      <div tabIndex={-1} data-focus>
        <Prompt form={question.answer.form} wording={wording}>
          {holdsCode ? false : undefined}
        </Prompt>
      </div>
      {children}
    </div>
  );
}

export const LINE_BUTTON = `flex min-h-11 w-full cursor-pointer items-center gap-2 px-1 text-left font-mono -outline-offset-3 hover:bg-card ${CODE_SIZES.numbered}`;

export function TrueFalse({ question, wording, onAnswer }: FormProps): ReactElement {
  return (
    <Panel question={question} wording={wording} keys={{ t: () => onAnswer(true), f: () => onAnswer(false) }}>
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
    </Panel>
  );
}

export function MultipleChoice({ question, wording, seed, onAnswer }: FormProps): ReactElement {
  const order = optionOrder(wording, seed);
  const isSeveral = question.answer.form === 'several';
  const [ticked, setTicked] = useState<number[]>([]);

  function press(index?: number): void {
    if (index === undefined) return;
    if (!isSeveral) onAnswer(index);
    else setTicked(ticked.includes(index) ? ticked.filter((each) => each !== index) : [...ticked, index]);
  }
  function check(): void {
    if (ticked.length > 0) onAnswer(ticked.toSorted((a, b) => a - b).join(''));
  }
  const keys = { ...digitKeys((digit) => press(order[digit - 1])), ...(isSeveral && { Enter: check }) };

  return (
    <Panel question={question} wording={wording} keys={keys}>
      {isSeveral && <p className="mb-1 text-sm text-faded italic">Choose all that are right.</p>}
      <div role="group" aria-label="Options" className="grid gap-1.5">
        {order.map((index, place) => (
          <button
            key={index}
            type="button"
            className="button justify-start py-1 text-left"
            aria-keyshortcuts={String(place + 1)}
            aria-pressed={isSeveral ? ticked.includes(index) : undefined}
            onClick={() => press(index)}
          >
            {wording.keepsOrder ? (
              `${OPTION_LETTERS[place]}. `
            ) : (
              <kbd aria-hidden="true" className="text-ink pointer-coarse:hidden">
                {place + 1}
              </kbd>
            )}
            {ticked.includes(index) && <span aria-hidden="true">✓</span>}
            <OptionLabel wording={wording} index={index} />
          </button>
        ))}
      </div>
      {isSeveral && (
        <button
          type="button"
          className="button button-primary mt-2 w-full"
          aria-disabled={ticked.length === 0}
          onClick={check}
        >
          Check
        </button>
      )}
    </Panel>
  );
}

export function PickLine({ question, wording, onAnswer }: FormProps): ReactElement {
  const lines = colouredLines(wording);
  return (
    <Panel
      question={question}
      wording={wording}
      holdsCode
      keys={digitKeys((digit) => digit <= lines.length && onAnswer(digit))}
    >
      <div
        role="group"
        aria-label="Lines"
        className="mt-2 divide-y divide-rule/50 overflow-hidden rounded-lg border border-faded bg-paper"
      >
        {lines.map((line, index) => (
          <button key={index} type="button" className={LINE_BUTTON} onClick={() => onAnswer(index + 1)}>
            <span className="w-[2ch] shrink-0 text-right text-faded">{index + 1}</span> {line}
          </button>
        ))}
      </div>
    </Panel>
  );
}
