import { type ReactElement, useState } from 'react';
import { useSettings } from '../platform/settings';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Icon } from './Icon';
import { NameForm } from './NameForm';
import { ToolButton } from './ToolButton';
import { useShare } from './useShare';

interface Props {
  /** Given the player's name, which may be empty. */
  text: (name: string) => string;
  about: string;
  /** The friend will see a name, so one is asked for if there is none. */
  isSigned?: boolean;
  /** It is a small tool, unless it is given its own words. */
  label?: string;
  /** It is the screen's next step. */
  isNext?: boolean;
  disabled?: boolean;
  onSent?: () => void;
}

export function ShareButton({ text, about, isSigned, label, isNext, disabled, onSent }: Props): ReactElement {
  const [shareText, dialog] = useShare(about, onSent);
  const [isNaming, setNaming] = useState(false);

  function share(): void {
    setNaming(false);
    void shareText(text(useSettings.getState().name));
  }
  const press = (): void => (isSigned && !useSettings.getState().name ? setNaming(true) : share());

  return (
    <>
      {label ? (
        <Button
          primary={isNext}
          className="grow px-1"
          data-focus={isNext || undefined}
          disabled={disabled}
          onClick={press}
        >
          <Icon name="share" />
          {label}
        </Button>
      ) : (
        <ToolButton icon="share" label="Share" disabled={disabled} onClick={press} />
      )}
      {isNaming && (
        <Dialog title="Who is it from?" onDismiss={() => setNaming(false)}>
          <p className="mb-2">Your friend will see this name beside your result.</p>
          <NameForm action="Share" onSaved={share} />
          <Button className="w-full" onClick={share}>
            Share without a name
          </Button>
        </Dialog>
      )}
      {dialog}
    </>
  );
}
