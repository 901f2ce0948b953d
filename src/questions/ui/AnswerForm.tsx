import type { ReactElement } from 'react';
import { submitTyping } from '../../ui/submit-typing';

interface Props {
  describedBy: string;
  inputMode: 'numeric' | 'text';
  /** Never called with a blank. */
  onAnswer: (typed: string) => void;
}

export function AnswerForm({ describedBy, inputMode, onAnswer }: Props): ReactElement {
  return (
    <form className="flex gap-2" onSubmit={submitTyping(onAnswer)}>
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

        data-focus
      />
      <button type="submit" className="button button-primary shrink-0 px-5">
        Answer
      </button>
    </form>
  );
}
