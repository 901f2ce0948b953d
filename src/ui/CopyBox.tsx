import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Button } from './Button';

interface Props {
  text: string;
  label: string;
  action: string;
  rows: number;
  /** It is on the clipboard already. */
  isCopied?: boolean;
  /** Called once the text is copied, by the button or by hand. */
  onCopied?: () => void;
  /** More buttons, beside the one that copies. */
  children?: ReactNode;
}

export function CopyBox({ text, label, action, rows, isCopied, onCopied, children }: Props): ReactElement {
  const [outcome, setOutcome] = useState(isCopied ? 'Copied: paste it to send.' : '');
  const box = useRef<HTMLTextAreaElement>(null);

  function copy(): void {
    box.current!.focus();
    box.current!.select();
    // Unlike the clipboard API, this works over plain HTTP and in another site's frame.
    if (!document.execCommand('copy'))
      setOutcome('This browser cannot copy for you here. The text is selected, ready to copy.');
  }

  return (
    <div>
      <textarea
        ref={box}
        readOnly
        rows={rows}
        translate="no"
        aria-label={label}
        className={`field block resize-none py-1 text-sm ${text.includes(' ') ? '' : 'font-mono break-all'}`}
        value={text}
        onFocus={({ target }) => target.select()}
        onCopy={() => {
          setOutcome('Copied.');
          onCopied?.();
        }}
      />
      <div className="mt-1.5 flex flex-wrap gap-1">
        <Button primary className={`grow px-2 ${children ? 'max-w-56' : ''}`} onClick={copy} data-focus>
          {action}
        </Button>
        {children}
      </div>
      <p aria-live="polite" className="text-sm leading-tight font-semibold not-empty:mt-1">
        {outcome}
      </p>
    </div>
  );
}
