import type { ReactElement } from 'react';
import { hash } from '../../../core/hash';
import type { Encounter } from '../../../island/rules/game';
import { turnsIn } from '../../../island/rules/review';
import { Review } from '../../../island/ui/review/Review';
import { useAnswer } from '../../../ui/useAnswer';
import { askSurveyor } from '../generator-client';
import type { Expedition } from '../rules/expedition';
import { puzzleAt } from '../rules/leg';
import { LOOKS } from './looks';
import { MissedTrial } from './trials/MissedTrial';

/** Takes every state of one landing. */
export function LegReview({ states, onClose }: { states: Expedition[]; onClose: () => void }): ReactElement {
  const { leg } = states.at(-1)!;
  const { style, dressing } = LOOKS[leg.plan.stage]!;
  const turns = turnsIn(states.map((state) => state.leg.game));
  const judgements = useAnswer('judgements', () => askSurveyor((surveyor) => surveyor.judge(turns)));

  function explain(encounter: Encounter): ReactElement | null {
    const puzzle = puzzleAt(leg, encounter.at);
    return puzzle && puzzle.kind !== 'question' ? (
      <MissedTrial puzzle={puzzle} encounter={encounter} />
    ) : null;
  }

  return (
    <div className="contents" style={style}>
      <Review
        game={leg.game}
        turns={turns}
        judgements={judgements}
        seed={hash(leg.plan.ground.join())}
        dressing={dressing}
        explain={explain}
        onClose={onClose}
      />
    </div>
  );
}
