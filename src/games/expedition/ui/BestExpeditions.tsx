import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { PastGames } from '../../../logbook/ui/PastGames';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { EXPEDITIONS, replayExpedition } from '../rules/record';

const Summary = deferred(() => import('./Summary'));

export function BestExpeditions(): ReactElement {
  return (
    <PastGames
      title="Best expeditions"
      kind={EXPEDITIONS}
      list="best"
      describe={({ result }) => ({
        result: `Score ${result!.score}`,
        detail: plural(result!.treasures, 'treasure'),
      })}
      action="Open"
      canOpen={(record) => replayExpedition(record) !== undefined}
      onOpen={(record) => openDetour((close) => <Summary record={record} onClose={close} />)}
    />
  );
}
