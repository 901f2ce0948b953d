// What the forms that are answered by pressing have in common.
import type { ReactElement, ReactNode } from 'react';
import { CODE_SIZES } from '../../python/ui/CodeBlock';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { useKeys } from '../../ui/useKeys';
import type { Wording } from '../rules/wording';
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

export const LINE_BUTTON = `flex min-h-11 w-full cursor-pointer items-center gap-2 px-1 text-left font-mono -outline-offset-3 hover:bg-card ${CODE_SIZES.numbered}`;

export function CheckButton({ isReady, onCheck }: { isReady: boolean; onCheck: () => void }): ReactElement {
  return (
    <button
      type="button"
      className="button button-primary mt-2 w-full"
      aria-disabled={!isReady}
      onClick={onCheck}
    >
      Check
    </button>
  );
}
