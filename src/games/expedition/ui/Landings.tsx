import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { turnsTaken } from '../../../island/rules/game';
import { Button } from '../../../ui/Button';
import { openDetour } from '../../../ui/Detours';
import type { Expedition } from '../rules/expedition';
import { haulFrom, percentOfBest } from '../rules/hauls';
import type { Leg } from '../rules/leg';
import type { Rival } from '../rules/rival';
import { CHAPTERS } from '../rules/story';
import { LegReview } from './LegReview';

function describeLanding(leg: Leg): string {
  const haul = haulFrom(leg);
  if (haul)
    return haul.gold < haul.best
      ? `${haul.gold} gold of a possible ${haul.best}`
      : `${haul.gold} gold, the best possible`;
  const { game, plan } = leg;
  const turns = plural(turnsTaken(game), 'turn');
  if (game.outcome !== 'won') return `${game.outcome === 'gave-up' ? 'Left' : 'Lost'} after ${turns}`;
  return plan.tide ? `Found in ${turns}, and given up` : `Found in ${turns}, ${game.turnsLeft} saved`;
}

function Landing({ states, rival }: { states: Expedition[]; rival?: Rival }): ReactElement {
  const { leg } = states.at(-1)!;
  const { island } = CHAPTERS[leg.plan.stage]!;
  const haul = haulFrom(leg);
  const theirs = haul && rival?.hauls[leg.plan.stage];
  return (
    <li className="flex flex-wrap items-center gap-x-3 border-b border-rule py-1.5 text-sm last:border-0">
      <div className="grow basis-36 leading-snug wrap-anywhere">
        <b>{island}</b>, {leg.plan.route} route
        {haul && (
          <div className="my-0.5 h-2 overflow-hidden rounded-full border border-faded bg-sea">
            <div className="h-full bg-gold" style={{ width: `${percentOfBest(haul)}%` }} />
          </div>
        )}
        <p className="text-faded">
          {describeLanding(leg)}
          {theirs !== undefined && `. ${rival!.name} had ${theirs}.`}
        </p>
      </div>
      <Button
        aria-label={`Review ${island}`}
        onClick={() => openDetour((close) => <LegReview states={states} onClose={close} />)}
      >
        Review
      </Button>
    </li>
  );
}

/** Takes every state of each landing. */
export function Landings({ history, rival }: { history: Expedition[][]; rival?: Rival }): ReactElement {
  return (
    <ol>
      {history.map((states, index) => (
        <Landing key={index} states={states} rival={rival} />
      ))}
    </ol>
  );
}
