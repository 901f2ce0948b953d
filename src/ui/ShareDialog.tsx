import type { ReactElement } from 'react';
import { CopyBox } from './CopyBox';
import { Dialog } from './Dialog';

interface Props {
  text: string;
  about: string;
  onCopied?: () => void;
  onDismiss: () => void;
}

export function ShareDialog({ text, about, onCopied, onDismiss }: Props): ReactElement {
  return (
    <Dialog title="Share" onDismiss={onDismiss}>
      <p className="mb-2">{about}</p>
      <CopyBox text={text} label="Text to share" action="Copy" rows={6} onCopied={onCopied} />
    </Dialog>
  );
}
