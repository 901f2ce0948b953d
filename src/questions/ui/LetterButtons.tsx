import { type KeyboardEvent, type MouseEvent, type ReactNode, use, useState } from 'react';
import { Button } from '../../ui/Button';
import { QuestionLanguage } from './language';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function insert({ currentTarget, shiftKey }: MouseEvent<HTMLButtonElement>): void {
  const { form, value } = currentTarget;
  const box = form!.querySelector('input')!;
  const capital = value.toUpperCase();
  box.focus();
  if (box.value.length === box.maxLength) return;
  box.setRangeText(
    shiftKey && capital.length === 1 ? capital : value,
    box.selectionStart!,
    box.selectionEnd!,
    'end',
  );
  // Whoever listens for typing hears of this too.
  box.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

/** Types into its form's box. It is one stop for Tab, and where a keyboard leaves little room, one row that scrolls. */
export function LetterButtons(): ReactNode {
  const letters = use(QuestionLanguage)?.letters ?? [];
  const [current, setCurrent] = useState(0);
  function move(event: KeyboardEvent<HTMLButtonElement>): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.parentElement!.querySelectorAll('button')];
    buttons.at((current + step) % buttons.length)!.focus();
  }
  if (letters.length === 0) return null;

  return (
    <div
      role="toolbar"
      aria-label="Letters"
      translate="no"
      className="flex min-w-0 basis-full gap-[4px] overflow-x-auto pb-px [@media(min-height:32rem)]:flex-wrap"
    >
      {letters.map((letter, place) => (
        <Button
          key={letter}
          value={letter}
          tabIndex={place === current ? 0 : -1}
          className="min-h-[44px] min-w-[44px] shrink-0 px-0 text-xl font-normal -outline-offset-3"
          // The box keeps the focus, and so a phone keeps its keyboard up.
          onMouseDown={(event) => event.preventDefault()}
          onFocus={() => setCurrent(place)}
          onKeyDown={move}
          onClick={insert}
        >
          {letter}
        </Button>
      ))}
    </div>
  );
}
