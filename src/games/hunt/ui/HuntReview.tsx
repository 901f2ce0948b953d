import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import { turnsIn } from '../../../island/rules/review';
import { Review } from '../../../island/ui/review/Review';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { askNavigator } from '../navigator-client';
import { type HuntRecord, replayClassic } from '../rules/record';

export default function HuntReview({
  record,
  onClose,
}: {
  record: HuntRecord;
  onClose: () => void;
}): ReactElement {
  const states = replayClassic(record);
  const turns = turnsIn(states ?? []);
  const judgements = useAnswer(record.id, () => askNavigator((navigator) => navigator.judge(turns)));
  if (!states) {
    return (
      <DeadEnd title="This game cannot be replayed" reason="Its moves are damaged. Its result still counts.">
        <button type="button" className="button button-primary" onClick={onClose}>
          Back
        </button>
      </DeadEnd>
    );
  }
  return (
    <Review
      game={states.at(-1)!}
      turns={turns}
      judgements={judgements}
      seed={hash(record.id)}
      onClose={onClose}
    />
  );
}
