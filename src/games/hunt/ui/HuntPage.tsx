import { type ReactElement, useLayoutEffect } from 'react';
import { useSettings } from '../../../platform/settings';
import { dealHunt } from '../play-again';
import { useHunt } from '../store';
import { HuntTable } from './HuntTable';
import { NewGameButton } from './NewGameButton';
import { Welcome } from './Welcome';

export function HuntPage(): ReactElement | null {
  const name = useSettings((settings) => settings.name);
  const hunt = useHunt((state) => state.hunt);
  useLayoutEffect(() => {
    if (name && !useHunt.getState().hunt) dealHunt();
  }, [name, hunt]);

  if (!name) return <Welcome />;
  if (!hunt) return null;

  return (
    <HuntTable
      title="Treasure Hunt"
      store={useHunt}
      hunt={hunt}
      tool={<NewGameButton hunt={hunt} onNewGame={dealHunt} />}
      onPlayAgain={dealHunt}
    />
  );
}
