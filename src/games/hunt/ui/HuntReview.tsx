import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { type HuntRecord, replayClassic } from '../rules/record';
import { ReviewOfHunt } from './public';

interface Props {
  record: HuntRecord;
  onClose: () => void;
}

export default function HuntReview({ record, onClose }: Props): ReactElement {
  const states = replayClassic(record);
  if (!states) {
    return (
      <DeadEnd title="This game cannot be replayed" reason="Its moves are damaged. Its result still counts.">
        <Button primary onClick={onClose}>
          Back
        </Button>
      </DeadEnd>
    );
  }
  return <ReviewOfHunt id={record.id} states={states} onClose={onClose} />;
}
