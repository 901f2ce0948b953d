import { type ReactElement, useLayoutEffect } from 'react';
import { useSettings } from '../../platform/settings';
import { freshHunt } from '../fresh-hunt';
import { useHunt } from '../store';
import { EmptyTable } from './EmptyTable';
import { HuntTable } from './HuntTable';
import { Welcome } from './Welcome';

function dealHunt(): void {
  useHunt.getState().begin(freshHunt());
}

export function HuntPage(): ReactElement {
  const name = useSettings((settings) => settings.name);
  const hunt = useHunt((state) => state.hunt);
  useLayoutEffect(() => {
    if (name && !hunt) dealHunt();
  }, [name, hunt]);

  if (!name) return <Welcome />;
  return hunt ? <HuntTable store={useHunt} hunt={hunt} onPlayAgain={dealHunt} /> : <EmptyTable />;
}
