import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { tidyTitle } from '../rules/work';
import { TitleField } from './controls';

interface Props {
  what: 'pack' | 'class' | 'pupil';
  title: string;
  onName: (title: string) => void;
  onDismiss: () => void;
}

export function Rename({ what, title, onName, onDismiss }: Props): ReactElement {
  const [typed, setTyped] = useState(title);
  return (
    <Dialog title={`Name the ${what}`} onDismiss={onDismiss}>
      <form
        className="flex flex-wrap items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onName(tidyTitle(typed, title || 'My questions'));
        }}
      >
        <TitleField label={what === 'pack' ? undefined : 'Name'} value={typed} onChange={setTyped} />
        <Button type="submit" primary>
          Save
        </Button>
      </form>
    </Dialog>
  );
}
