import { type ReactNode, useState } from 'react';
import { CopyBox } from './CopyBox';
import { Dialog } from './Dialog';

/** False where the device has no share sheet, or will not open it. */
async function offerToShare(text: string): Promise<'shared' | 'closed' | false> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name) && 'closed';
  }
}

async function copy(text: string): Promise<boolean> {
  // A frame is refused, with an error in its host's console. The dialog's Copy works there.
  if (window.top !== window) return false;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The one way to share: the device's share sheet, or else the clipboard and a dialog that shows the text.
 * `onSent` is called once the text has been shared or copied, and not before.
 */
export function useShare(about: string, onSent?: () => void): [(text: string) => Promise<void>, ReactNode] {
  const [shown, show] = useState<{ text: string; isCopied: boolean }>();

  async function share(text: string): Promise<void> {
    const sheet = await offerToShare(text);
    const isCopied = !sheet && (await copy(text));
    if (sheet === 'shared' || isCopied) onSent?.();
    if (!sheet) show({ text, isCopied });
  }

  return [
    share,
    shown && (
      <Dialog title="Share" onDismiss={() => show(undefined)}>
        <p className="mb-2">{about}</p>
        <CopyBox {...shown} label="Text to share" action="Copy" rows={6} onCopied={onSent} />
      </Dialog>
    ),
  ];
}
