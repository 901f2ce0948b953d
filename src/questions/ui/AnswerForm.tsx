import { type ReactElement, useState } from 'react';
import { isShortcut } from '../../platform/input-guards';
import { Button } from '../../ui/Button';
import { submitTyping } from '../../ui/submit-typing';
import { LONGEST_TYPED } from '../forms/fields';
import type { Draft } from './form';
import { LetterButtons } from './LetterButtons';

interface Props {
  describedBy: string;
  inputMode: 'numeric' | 'text';
  /** Whether there is another way to answer, so that a phone's keyboard waits to be asked for. */
  isOptional?: boolean;
  draft?: Draft;
  /** Never called with a blank. */
  onAnswer: (typed: string) => void;
}

/** For this long, a key that walks is the tail of the walk that led here. Text can begin with one, so it gets less. */
const STRAY_MS = { numeric: 1000, text: 300 };

export function AnswerForm({ describedBy, inputMode, isOptional, draft, onAnswer }: Props): ReactElement {
  const [isWanted, setWanted] = useState(!isOptional);
  const [shownAt] = useState(() => performance.now());
  const [kept] = useState(String(draft?.attempt ?? ''));
  return (
    <form
      className="flex flex-wrap gap-2"
      onSubmit={draft ? (event) => (event.preventDefault(), onAnswer(kept)) : submitTyping(onAnswer)}
    >
      <input
        className="field w-0 grow basis-32"
        aria-label="Your answer"
        aria-describedby={describedBy}
        placeholder="Your answer"
        inputMode={isWanted ? inputMode : 'none'}
        onPointerDown={() => setWanted(true)}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        enterKeyHint="done"
        defaultValue={kept}
        maxLength={draft && LONGEST_TYPED}
        onInput={({ currentTarget: { value } }) => draft?.keep(value.trim(), value.trim() !== '')}
        onKeyDown={(event) => {
          const isEarly =
            performance.now() - shownAt < STRAY_MS[inputMode] && event.currentTarget.value === '';
          if (isEarly && /^Key[WASD]$/.test(event.code) && !isShortcut(event.nativeEvent))
            event.preventDefault();
        }}
        data-focus
      />
      <Button type="submit" hidden={Boolean(draft)} primary className="shrink-0 px-5">
        Answer
      </Button>
      {inputMode === 'text' && <LetterButtons />}
    </form>
  );
}
