import type { ComponentProps, ReactElement } from 'react';
import { QuestionDialog } from '../../../island/ui/EncounterDialog';
import { Ending } from './Ending';

/** What a step can lead to: a question, or the end. */
export default function Aftermath(props: Omit<ComponentProps<typeof Ending>, 'outcome'>): ReactElement {
  const { game } = props.hunt;
  return (
    <QuestionDialog
      game={game}
      onAnswer={(attempt) => props.store.getState().play({ kind: 'answer', attempt })}
      otherwise={game.outcome && <Ending {...props} outcome={game.outcome} />}
    />
  );
}
