import { type ReactElement, useState } from 'react';
import { offerToShare } from './share-sheet';
import { ShareDialog } from './ShareDialog';
import { ToolButton } from './ToolButton';

interface Props {
  text: () => string;
  about: string;
  disabled?: boolean;
}

/** Opens the device's share sheet, or where there is none, shows the text to copy. */
export function ShareButton({ text, about, disabled }: Props): ReactElement {
  const [shown, setShown] = useState('');
  return (
    <>
      <ToolButton
        icon="share"
        label="Share"
        disabled={disabled}
        onClick={() => void offerToShare(text()).then((isDone) => isDone || setShown(text()))}
      />
      {shown && <ShareDialog text={shown} about={about} onDismiss={() => setShown('')} />}
    </>
  );
}
