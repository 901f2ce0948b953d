import { type ReactElement, useState } from 'react';
import { digitKeys } from '../../ui/useKeys';
import { lineOrder } from '../rules/shuffling';
import { colouredLines } from './Code';
import type { FormProps } from './form';
import { LINE_BUTTON, Panel } from './PickForms';

/** Lines are pressed in turn, which needs no dragging and works the same by keyboard and by touch. */
export function OrderForm({ question, wording, seed, onAnswer }: FormProps): ReactElement {
  const lines = colouredLines(wording);
  const shuffled = lineOrder(question.answer, lines.length, seed);
  const [placed, setPlaced] = useState<number[]>([]);
  const isWhole = placed.length === lines.length;
  const waiting = shuffled.filter((line) => !placed.includes(line));

  function toggle(line?: number): void {
    if (line !== undefined)
      setPlaced(placed.includes(line) ? placed.filter((each) => each !== line) : [...placed, line]);
  }

  function check(): void {
    if (isWhole) onAnswer(placed.join(''));
  }

  const keys = {
    ...digitKeys((digit) => toggle(shuffled[digit - 1])),
    Backspace: () => toggle(placed.at(-1)),
    Enter: check,
  };
  const row = (line: number): ReactElement => (
    <button
      key={line}
      type="button"
      aria-pressed={placed.includes(line)}
      aria-keyshortcuts={String(shuffled.indexOf(line) + 1)}
      className={`${LINE_BUTTON} rounded-md border border-faded not-aria-pressed:border-dashed aria-pressed:bg-paper`}
      // The second half of a double tap would land on the line that has slid under it.
      onClick={({ detail }) => detail < 2 && toggle(line)}
    >
      <span aria-hidden="true" className="w-[2ch] shrink-0 text-center font-bold text-accent">
        {placed.includes(line) ? (
          placed.indexOf(line) + 1
        ) : (
          <kbd className="text-ink pointer-coarse:hidden">{shuffled.indexOf(line) + 1}</kbd>
        )}
      </span>
      {lines[line]}
    </button>
  );
  const divider = (
    <p key="divider" aria-live="polite" className="py-1 text-center text-sm text-faded italic">
      {isWhole
        ? 'Press a line to take it back.'
        : `Press the line that comes ${placed.length > 0 ? `next, as line ${placed.length + 1}` : 'first'}.`}
    </p>
  );

  return (
    <Panel question={question} wording={wording} holdsCode keys={keys}>
      <div role="group" aria-label="Lines" className="my-2 grid gap-0.5">
        {[...placed.map(row), divider, ...waiting.map(row)]}
      </div>
      <button type="button" className="button button-primary w-full" aria-disabled={!isWhole} onClick={check}>
        Check
      </button>
    </Panel>
  );
}
