import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { type Game, type Outcome, turnsTaken } from '../../../island/rules/game';
import { describeEnding, describeHeadline } from '../../../island/rules/narration';
import { linkTo } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { ShareDialog } from '../../../ui/ShareDialog';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { useKeys } from '../../../ui/useKeys';
import { parOf } from '../navigator-client';
import { makeMapCode } from '../rules/link';
import type { HuntRecord } from '../rules/record';
import { type Score, shareText, starsFor } from '../rules/score';
import type { Hunt, HuntStore } from '../store';
import { Farewell } from './Farewell';
import { Stars } from './Stars';
import { Streak } from './Streak';

interface Props {
  store: HuntStore;
  hunt: Hunt;
  outcome: Outcome;
  onPlayAgain: () => void;
  onReview: () => void;
}

function textToShare({ island, day }: HuntRecord, score: Score): string {
  const link = linkTo(`/hunt?${day ? `day=${day}&` : ''}map=${makeMapCode(island)}`);
  return shareText(day ? `Fogbound daily ${day}` : 'Fogbound treasure hunt', score, link);
}

export function Ending({
  store,
  hunt: { game, record },
  outcome,
  onPlayAgain,
  onReview,
}: Props): ReactElement {
  const name = useSettings((settings) => settings.name);
  const [farewell, setFarewell] = useState<Game[] | null>(null);
  const [sharing, setSharing] = useState(false);
  const panel = useFocusOnShow<HTMLElement>();
  const par = useAnswer(record.id, () => parOf(record.id, record.island));
  const score =
    par === undefined ? undefined : { outcome, par, turns: turnsTaken(game), hints: game.hints.length };

  function decline(): void {
    const { sitting, endSitting } = store.getState();
    setFarewell(sitting.length > 0 ? sitting : [game]);
    endSitting();
  }
  useKeys({ y: onPlayAgain, n: decline });

  return (
    <section
      ref={panel}
      aria-label="Result"
      className="card flex animate-appear flex-col gap-1 px-2.5 py-2 tall:gap-3 tall:p-4 roomy:gap-4 roomy:p-5"
    >
      <h2
        tabIndex={-1}
        data-focus
        className="text-2xl leading-tight wrap-anywhere text-accent roomy:text-3xl"
      >
        {describeHeadline(game, name)}
      </h2>
      <p className="text-sm leading-snug wrap-anywhere tall:text-base roomy:text-base">
        {describeEnding(game, name)}
      </p>
      <div
        aria-live="polite"
        className="flex min-h-7 flex-wrap items-center gap-x-3 font-serif font-bold tall:min-h-10 tall:text-lg roomy:min-h-12 roomy:text-lg"
      >
        {score && outcome === 'won' && (
          <Stars count={starsFor(score)} className="h-7 animate-appear tall:h-10 roomy:h-12" />
        )}
        {score && (
          <p>{`${plural(score.turns, 'turn')}, par ${score.par}${score.hints > 0 ? `, ${plural(score.hints, 'hint')}` : ''}`}</p>
        )}
        {record.mode === 'daily' && <Streak />}
      </div>
      <div className="flex gap-1 whitespace-nowrap">
        <button
          type="button"
          className="button button-primary grow px-1"
          aria-keyshortcuts="Y"
          onClick={onPlayAgain}
        >
          Play Again
        </button>
        <button type="button" className="button grow px-1" aria-keyshortcuts="N" onClick={decline}>
          No, thanks
        </button>
        <ToolButton icon="spyglass" label="Review" onClick={onReview} />
        <ToolButton icon="share" label="Share" disabled={!score} onClick={() => setSharing(true)} />
      </div>
      <p className="hidden text-sm text-faded roomy:block">
        Par is what the Navigator takes on this map. Press <kbd>Y</kbd> to play again or <kbd>N</kbd> to stop.
      </p>
      {farewell && (
        <Farewell
          name={name}
          games={farewell}
          onPlayAgain={onPlayAgain}
          onDismiss={() => setFarewell(null)}
        />
      )}
      {sharing && score && (
        <ShareDialog
          about="The link gives a friend the same map and questions, and spoils nothing."
          text={textToShare(record, score)}
          onDismiss={() => setSharing(false)}
        />
      )}
    </section>
  );
}
