import { type ReactElement, useEffect, useState } from 'react';
import { plural } from '../../../core/words';
import type { Game } from '../../../island/rules/game';
import { describeEnding } from '../../../island/rules/narration';
import { linkTo } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { ShareDialog } from '../../../ui/ShareDialog';
import { ToolButton } from '../../../ui/ToolButton';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { useKeys } from '../../../ui/useKeys';
import { awardStars } from '../grading';
import { addressOfMap } from '../rules/link';
import { describeHeadline } from '../rules/narration';
import type { HuntRecord } from '../rules/record';
import { shareText, THREE_STARS_UNDER } from '../rules/score';
import { endSitting, gamesOfSitting } from '../sitting';
import { type Hunt, playAgain } from '../store';
import { Farewell } from './Farewell';
import { Stars } from './Stars';
import { Streak } from './Streak';

const HuntReview = deferred(() => import('./HuntReview'));

interface Props {
  hunt: Hunt;
  result: NonNullable<HuntRecord['result']>;
}

function textToShare(record: HuntRecord): string {
  const { island, day, practice } = record;
  const title = day ? `Fogbound daily ${day}` : 'Fogbound treasure hunt';
  return shareText(practice ? `${title} (practice)` : title, record, linkTo(addressOfMap(island, day)));
}

function describeStars({ waste, result }: HuntRecord): string {
  if (waste === undefined) return '';
  if (waste < THREE_STARS_UNDER)
    return result!.hints > 0 ? 'Sound moves, but a hint costs a star.' : 'Sound moves throughout.';
  return `Your choices cost ${(Math.floor(waste * 10) / 10).toFixed(1)} turns in all; under ${THREE_STARS_UNDER} earns three stars.`;
}

export function Ending({ hunt, result }: Props): ReactElement {
  const { state: game, record } = hunt;
  useEffect(() => void awardStars(hunt), [hunt]);
  const name = useSettings((settings) => settings.name);
  const [farewell, setFarewell] = useState<Game[] | null>(null);
  const [sharing, setSharing] = useState(false);
  const panel = useFocusOnShow<HTMLElement>();
  const { par, stars } = record;

  async function decline(): Promise<void> {
    const games = await gamesOfSitting();
    setFarewell(games.length > 0 ? games : [game]);
  }

  function closeFarewell(): void {
    endSitting();
    setFarewell(null);
  }
  const onReview = (): void => openDetour((close) => <HuntReview record={record} onClose={close} />);
  useKeys({ y: playAgain, n: () => void decline() });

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
        {describeEnding(game, name)} {describeStars(record)}
      </p>
      <div
        aria-live="polite"
        className="flex min-h-7 flex-wrap items-center gap-x-3 font-serif font-bold tall:min-h-10 tall:text-lg roomy:min-h-12 roomy:text-lg"
      >
        {stars && <Stars count={stars} className="h-7 animate-appear tall:h-10 roomy:h-12" />}
        <p>
          {[plural(result.turns, 'turn'), par && `par ${par}`, result.hints && plural(result.hints, 'hint')]
            .filter(Boolean)
            .join(', ')}
        </p>
        {record.mode === 'daily' && !record.practice && <Streak />}
      </div>
      <div className="flex gap-1 whitespace-nowrap">
        <button
          type="button"
          className="button button-primary grow px-1"
          aria-keyshortcuts="Y"
          onClick={playAgain}
        >
          Play Again
        </button>
        <button
          type="button"
          className="button grow px-1"
          aria-keyshortcuts="N"
          onClick={() => void decline()}
        >
          No, thanks
        </button>
        <ToolButton icon="spyglass" label="Review" onClick={onReview} />
        <ToolButton
          icon="share"
          label="Share"
          disabled={result.outcome === 'won' && !stars}
          onClick={() => setSharing(true)}
        />
      </div>
      <p className="hidden text-sm text-faded roomy:block">
        Stars are for your decisions, and par is what the Navigator takes here. Press <kbd>Y</kbd> to play
        again or <kbd>N</kbd> to stop.
      </p>
      {farewell && (
        <Farewell
          name={name}
          games={farewell}
          onPlayAgain={() => {
            closeFarewell();
            playAgain();
          }}
          onDismiss={closeFarewell}
        />
      )}
      {sharing && (
        <ShareDialog
          about="The link gives a friend the same map and questions, and spoils nothing."
          text={textToShare(record)}
          onDismiss={() => setSharing(false)}
        />
      )}
    </section>
  );
}
