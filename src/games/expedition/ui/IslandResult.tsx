import type { ReactElement } from 'react';
import { plural, sentences } from '../../../core/words';
import { describeEnding } from '../../../island/rules/narration';
import { describeNearness } from '../../../island/rules/nearness';
import { useSettings } from '../../../platform/settings';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { ReviewButton } from '../../../ui/ReviewButton';
import { haulOf } from '../rules/escape';
import type { Leg } from '../rules/leg';
import { replayExpedition } from '../rules/record';
import { STAGES } from '../rules/stages';
import { CHAPTERS } from '../rules/story';
import { describeShortfall, describeWage } from '../rules/tide-words';
import type { Voyage } from '../store';
import { LegReview } from './LegReview';

function titleOf({ game, escape, reckoning }: Leg): string {
  if (game.outcome !== 'won') return 'The island is lost';
  if (!reckoning) return `Found, with ${plural(game.turnsLeft, 'turn')} saved`;
  const [haul, best] = [haulOf(escape!), reckoning.best.at(-1)!.gold];
  return haul >= best ? `${haul} gold: the best haul!` : `${haul} gold, of a possible ${best}`;
}

interface Props {
  voyage: Voyage;
  onContinue: () => void;
}

export function IslandResult({ voyage, onContinue }: Props): ReactElement {
  const name = useSettings((settings) => settings.name);
  const { leg } = voyage.state;
  const { game, plan, reckoning } = leg;

  return (
    <ResultCard
      title={titleOf(leg)}
      next={<NextButton onPress={onContinue}>Continue</NextButton>}
      tools={
        <ReviewButton
          draw={(close) => <LegReview states={replayExpedition(voyage.record)!.at(-1)!} onClose={close} />}
        />
      }
    >
      {reckoning && (
        <p className="text-xs leading-tight empty:hidden tall:text-sm roomy:text-base">
          {sentences([
            describeShortfall(leg),
            // There is no port after the last island, so its pay buys nothing.
            plan.stage < STAGES.length - 1 && describeWage(reckoning.wage, plan.tide!.wage),
          ])}
        </p>
      )}
      <p
        className={`font-serif leading-tight wrap-anywhere tall:text-lg roomy:text-lg ${reckoning ? 'text-sm italic' : ''}`}
      >
        {game.outcome === 'won'
          ? CHAPTERS[plan.stage]!.found(name)
          : `${describeEnding(game, name)} ${describeNearness(game)}`}
      </p>
    </ResultCard>
  );
}
