import type { ReactElement } from 'react';
import { COMMON_VIEWS } from '../../../island/obstacles/views';
import { EncounterDialog } from '../../../island/ui/EncounterDialog';
import { type Hunt, playHunt } from '../store';
import { Ending } from './Ending';

/** What a step can lead to: a question, or the end. */
export default function Aftermath({ hunt }: { hunt: Hunt }): ReactElement {
  const { record, state } = hunt;
  return (
    <EncounterDialog
      id={record.id}
      game={state}
      views={COMMON_VIEWS}
      onMove={(move) => move.kind === 'answer' && playHunt(move)}
      otherwise={record.result && <Ending hunt={hunt} result={record.result} />}
    />
  );
}
