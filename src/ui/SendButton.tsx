import { type ReactElement, type ReactNode, useState } from 'react';
import { offerToShare } from './share-sheet';
import { ShareDialog } from './ShareDialog';

interface Props {
  /** It is made only when it is wanted. */
  text: () => string | Promise<string>;
  /** For where the text has to be copied by hand. */
  about: string;
  className?: string;
  /** Called once the text has been shared or copied, and not before. */
  onSent?: () => void;
  children: ReactNode;
}

const SAYS_COPIED_MS = 2500;

/** Hands some text to the device's share sheet, or where there is none, copies it. */
export function SendButton({ text, about, className = '', onSent, children }: Props): ReactElement {
  const [isCopied, setCopied] = useState(false);
  const [byHand, setByHand] = useState('');

  async function send(): Promise<void> {
    const words = await text();
    const sheet = await offerToShare(words);
    if (sheet === 'shared') onSent?.();
    if (sheet) return;
    try {
      await navigator.clipboard.writeText(words);
      onSent?.();
      setCopied(true);
      setTimeout(() => setCopied(false), SAYS_COPIED_MS);
    } catch {
      setByHand(words);
    }
  }

  return (
    <>
      <button type="button" className={`button ${className}`} onClick={() => void send()}>
        {isCopied ? 'Copied: paste it to send' : children}
      </button>
      <span aria-live="polite" className="sr-only">
        {isCopied && 'Copied.'}
      </span>
      {byHand && (
        <ShareDialog text={byHand} about={about} onCopied={onSent} onDismiss={() => setByHand('')} />
      )}
    </>
  );
}
