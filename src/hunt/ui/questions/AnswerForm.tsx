import { type ReactElement, useRef } from 'react';

interface Props {
  describedBy: string;
  inputMode: 'numeric' | 'text';
  /** Never called with a blank. */
  onAnswer: (typed: string) => void;
}

export function AnswerForm({ describedBy, inputMode, onAnswer }: Props): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  return (
    <form
      className="flex gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = box.current!.value;
        box.current!.focus();
        box.current!.value = '';
        if (typed.trim() !== '') onAnswer(typed);
      }}
    >
      <input
        className="field"
        aria-label="Your answer"
        aria-describedby={describedBy}
        placeholder="Your answer"
        inputMode={inputMode}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        enterKeyHint="done"
        ref={box}
        data-focus
      />
      <button type="submit" className="button button-primary shrink-0 px-5">
        Answer
      </button>
    </form>
  );
}
