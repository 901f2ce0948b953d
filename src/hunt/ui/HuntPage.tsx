import type { ReactElement } from 'react';
import { useSettings } from '../../platform/settings';
import { useAnswer } from '../../ui/useAnswer';
import { dealHunt } from '../play-again';
import { useHunt } from '../store';
import { EmptyTable } from './EmptyTable';
import { HuntTable } from './HuntTable';
import { NewGameButton } from './NewGameButton';
import { Welcome } from './Welcome';

export function HuntPage(): ReactElement {
  const name = useSettings((settings) => settings.name);
  const hunt = useHunt((state) => state.hunt);
  useAnswer(name && !hunt ? 'deal' : null, dealHunt);

  if (!name) return <Welcome />;
  if (!hunt) return <EmptyTable />;
  const playAgain = (): void => void dealHunt();
  return (
    <HuntTable
      title="Treasure Hunt"
      store={useHunt}
      hunt={hunt}
      tool={<NewGameButton hunt={hunt} onNewGame={playAgain} />}
      onPlayAgain={playAgain}
    />
  );
}
