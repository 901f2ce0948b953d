import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import { turnsIn } from '../../../island/rules/review';
import { Review } from '../../../island/ui/review/Review';
import { useAnswer } from '../../../ui/useAnswer';
import { askIslandGenerator } from '../generator-client';
import type { Expedition } from '../rules/expedition';
import { LOOKS } from './looks';

/** Takes every state of one landing. */
export function LegReview({ states, onClose }: { states: Expedition[]; onClose: () => void }): ReactElement {
  const { leg } = states.at(-1)!;
  const { style, dressing } = LOOKS[leg.plan.stage]!;
  const turns = turnsIn(states.map((state) => state.leg.game));
  const judgements = useAnswer('judgements', () => askIslandGenerator((generator) => generator.judge(turns)));

  return (
    <div className="contents" style={style}>
      <Review
        game={leg.game}
        turns={turns}
        judgements={judgements}
        seed={hash(leg.plan.ground.join())}
        dressing={dressing}

        onClose={onClose}
      />
    </div>
  );
}
