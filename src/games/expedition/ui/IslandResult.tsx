import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { describeEnding } from '../../../island/rules/narration';
import { describeNearness } from '../../../island/rules/nearness';
import { useSettings } from '../../../platform/settings';
import { ResultCard } from '../../../ui/ResultCard';
import type { Leg } from '../rules/leg';
import { CHAPTERS } from '../rules/story';

interface Props {
  leg: Leg;
  onContinue: () => void;
  onReview: () => void;
}

export function IslandResult({ leg: { game, plan }, onContinue, onReview }: Props): ReactElement {
  const name = useSettings((settings) => settings.name);

  const won = game.outcome === 'won';
  return (
    <ResultCard title={won ? `Found, with ${plural(game.turnsLeft, 'turn')} saved` : 'The island is lost'}>
      <p className="font-serif leading-tight wrap-anywhere tall:text-lg roomy:text-lg">
        {won ? CHAPTERS[plan.stage]!.found(name) : `${describeEnding(game, name)} ${describeNearness(game)}`}
      </p>
      <div className="grid grid-cols-2 gap-1.5">
        <button type="button" className="button button-primary" onClick={onContinue}>
          Continue
        </button>
        <button type="button" className="button" onClick={onReview}>
          Review
        </button>
      </div>
    </ResultCard>
  );
}
