import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import type { Props } from './SetAgain';

const SetAgain = deferred(() => import('./SetAgain'));

export function SetAgainButton(props: Omit<Props, 'onDismiss'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Set these again</Button>
      {isOpen && <SetAgain {...props} onDismiss={() => setOpen(false)} />}
    </>
  );
}
