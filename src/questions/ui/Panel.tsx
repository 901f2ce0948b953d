// What the forms that are answered by pressing have in common.
import type { ReactElement, ReactNode } from 'react';
import { CODE_SIZES } from '../../python/ui/CodeBlock';
import { Button } from '../../ui/Button';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { useKeys } from '../../ui/useKeys';
import type { Attempt } from '../rules/attempt';
import type { Wording } from '../rules/wording';
import type { AskProps } from './form';
import { Prompt } from './Prompt';

interface PanelProps {
  /** Absent where the page has already said what to do. */
  wording?: Wording;
  keys: Parameters<typeof useKeys>[0];
  /** Whether the controls are the code's lines. */
  holdsCode?: boolean;
  children: ReactNode;
}

/** Focus rests on the question, not on an answer that a stray Enter would give. */
export function Panel({ wording, keys, holdsCode, children }: PanelProps): ReactElement {
  const panel = useFocusOnShow<HTMLDivElement>();
  useKeys(keys, panel);
  return (
    <div ref={panel}>
      {wording && (
        <div tabIndex={-1} data-focus>
          <Prompt wording={wording}>{holdsCode ? false : undefined}</Prompt>
        </div>
      )}
      {children}
    </div>
  );
}

/** For a form where one press is the whole answer. */
export function onePress({ draft, onAnswer }: AskProps<unknown>): {
  press: (attempt: Attempt) => void;
  isPressed: (attempt: Attempt) => boolean | undefined;
} {
  return {
    press: (attempt) => (draft ? draft.keep(attempt, true) : onAnswer(attempt)),
    isPressed: (attempt) => draft && draft.attempt === attempt,
  };
}

/** In a test, a tick would be taken for a mark. */
export function Chosen({ isInTest }: { isInTest: boolean }): ReactElement {
  return <span aria-hidden="true">{isInTest ? '●' : '✓'}</span>;
}

export const LINE_BUTTON = `flex min-h-11 w-full cursor-pointer items-center gap-2 px-1 text-left font-mono -outline-offset-3 hover:bg-card ${CODE_SIZES.numbered}`;

export function CheckButton({ isReady, onCheck }: { isReady: boolean; onCheck: () => void }): ReactElement {
  return (
    <Button primary className="mt-2 w-full" aria-disabled={!isReady} onClick={onCheck}>
      Check
    </Button>
  );
}
