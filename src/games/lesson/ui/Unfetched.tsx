import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';

/** Stands in for a screen with an editor, which is fetched only when one is first opened. */
export function Unfetched(): ReactElement {
  return (
    <DeadEnd
      title="Python has not arrived"
      reason="The first step needs a connection, to fetch Python. After that, the course works offline."
    >
      <Button primary onClick={() => location.reload()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
