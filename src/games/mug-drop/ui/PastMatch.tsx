import { type ReactElement, useState } from 'react';
import { type MatchRecord, replayMatch } from '../rules/record';
import { goTo } from '../store';
import { ReviewDialog } from './ReviewDialog';

/** The review of a game from the logbook. */
export default function PastMatch({
  record,
  onDismiss,
}: {
  record: MatchRecord;
  onDismiss: () => void;
}): ReactElement {
  const [state] = useState(() => replayMatch(record)!);
  function tryAgain(made: number): void {
    goTo({ record, state }, made);
    location.hash = '/mug-drop';
  }
  return <ReviewDialog match={state} onDismiss={onDismiss} onTryAgain={tryAgain} />;
}
