import type { ReactElement } from 'react';
import { deferred } from '../../ui/deferred';
import { Opener } from '../../ui/Opener';
import type { Props } from './SetAgain';

const SetAgain = deferred(() => import('./SetAgain'));

export function SetAgainButton(props: Omit<Props, 'onDismiss'>): ReactElement {
  return <Opener label="Set these again">{(close) => <SetAgain {...props} onDismiss={close} />}</Opener>;
}
