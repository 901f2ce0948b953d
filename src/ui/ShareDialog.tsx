import { type ReactElement, useRef, useState } from 'react';
import { Dialog } from './Dialog';

interface Props {
  text: string;
  about: string;
  onDismiss: () => void;
}

export function ShareDialog({ text, about, onDismiss }: Props): ReactElement {
  const [outcome, setOutcome] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      // Over plain HTTP there is no clipboard API.
      setOutcome('This browser cannot copy for you here. The text is selected, ready to copy.');
    }
  }

  return (
    <Dialog title="Share" onDismiss={onDismiss}>
      <p className="mb-2">{about}</p>
      <textarea
        ref={box}
        readOnly
        rows={6}
        aria-label="Text to share"
        className="field resize-none py-2 text-sm"
        value={text}
      />
      <button
        type="button"
        className="button button-primary mt-1 w-full"
        onClick={() => void copy()}
        data-focus
      >
        Copy
      </button>
      <p aria-live="polite" className="mt-1 min-h-5 text-sm font-semibold">
        {outcome}
      </p>
    </Dialog>
  );
}
