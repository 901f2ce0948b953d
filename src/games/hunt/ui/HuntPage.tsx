import type { ReactElement } from 'react';
import { useGame } from '../../../logbook/ui/useGame';
import { useSettings } from '../../../platform/settings';
import { OWN_HUNT } from '../rules/record';
import { dealHunt, useHunt } from '../store';
import { EmptyTable } from './EmptyTable';
import { HuntTable } from './HuntTable';
import { NewGameButton } from './NewGameButton';
import { Welcome } from './Welcome';

function OwnHunt(): ReactElement {
  const hunt = useGame(useHunt, OWN_HUNT, dealHunt);
  if (!hunt) return <EmptyTable />;
  return <HuntTable title="Treasure Hunt" hunt={hunt} tool={<NewGameButton hunt={hunt} />} />;
}

export function HuntPage(): ReactElement {
  return useSettings((settings) => settings.name) ? <OwnHunt /> : <Welcome />;
}

HuntPage.prepare = async (): Promise<void> => {
  if (!useSettings.getState().name) return;
  const { open, begin } = useHunt.getState();
  const isEmpty = (): boolean => useHunt.getState().place === OWN_HUNT && useHunt.getState().game === null;
  await open(OWN_HUNT);
  const deal = isEmpty() && (await dealHunt());
  if (deal && isEmpty()) begin(deal);
};
