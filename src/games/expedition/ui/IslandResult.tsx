import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { describeEnding } from '../../../island/rules/narration';
import { useSettings } from '../../../platform/settings';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import type { Leg } from '../rules/leg';
import { CHAPTERS } from '../rules/story';

interface Props {
  leg: Leg;
  onContinue: () => void;
  onReview: () => void;
}

export function IslandResult({ leg: { game, plan }, onContinue, onReview }: Props): ReactElement {
  const name = useSettings((settings) => settings.name);
  const panel = useFocusOnShow<HTMLElement>();
  const won = game.outcome === 'won';
  return (
    <section
      ref={panel}
      aria-label="Result"
      className="card grid animate-appear gap-1.5 px-3 py-2 tall:gap-3 tall:p-4 roomy:gap-4 roomy:p-5"
    >
      <h2 tabIndex={-1} data-focus className="text-2xl leading-tight text-accent">
        {won ? `Found, with ${plural(game.turnsLeft, 'turn')} saved` : 'The island is lost'}
      </h2>
      <p className="font-serif leading-tight wrap-anywhere tall:text-lg roomy:text-lg">
        {won ? CHAPTERS[plan.stage]!.found(name) : describeEnding(game, name)}
      </p>
      <div className="grid grid-cols-2 gap-1.5">
        <button type="button" className="button button-primary" onClick={onContinue}>
          Continue
        </button>
        <button type="button" className="button" onClick={onReview}>
          Review
        </button>
      </div>
    </section>
  );
}
