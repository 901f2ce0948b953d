import { type ReactElement, useEffect, useState } from 'react';
import { plural, sentences } from '../../../core/words';
import type { Game } from '../../../island/rules/game';
import { describeEnding } from '../../../island/rules/narration';
import { describeNearness } from '../../../island/rules/nearness';
import { linkTo } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { deferred } from '../../../ui/deferred';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { ReviewButton } from '../../../ui/ReviewButton';
import { ShareButton } from '../../../ui/ShareButton';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { awardStars } from '../grading';
import { addressOfMap } from '../rules/link';
import { describeHeadline } from '../rules/narration';
import type { HuntRecord } from '../rules/record';
import { compareWithRival, makeRivalQuery, rivalFrom } from '../rules/rival';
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

function textToShare(record: HuntRecord, name: string): string {
  const { island, day, practice } = record;
  const title = day ? `Fogbound daily ${day}` : 'Fogbound treasure hunt';
  const address = addressOfMap(island, day);
  // Someone who has seen the treasure is no fair rival.
  return practice
    ? shareText(`${title} (practice)`, record, linkTo(address))
    : shareText(title, record, linkTo(`${address}&${makeRivalQuery(rivalFrom(name, record))}`));
}

function describeStars({ waste, result }: HuntRecord): string {
  if (waste === undefined) return '';
  if (waste < THREE_STARS_UNDER)
    return result!.hints > 0 ? 'Good choices, but a hint costs a star.' : 'Good choices throughout.';
  return `Your choices cost ${(Math.floor(waste * 10) / 10).toFixed(1)} turns in all; under ${THREE_STARS_UNDER} earns three stars.`;
}

export function Ending({ hunt, result }: Props): ReactElement {
  const { state: game, record } = hunt;
  useEffect(() => void awardStars(hunt), [hunt]);
  const name = useSettings((settings) => settings.name);
  const [farewell, setFarewell] = useState<Game[] | null>(null);

  const { par, stars } = record;

  async function decline(): Promise<void> {
    const games = await gamesOfSitting();
    setFarewell(games.length > 0 ? games : [game]);
  }

  function closeFarewell(): void {
    endSitting();
    setFarewell(null);
  }
  useKeys({ n: () => void decline() });

  return (
    <ResultCard
      title={describeHeadline(game, name)}
      figures={
        <>
          {stars && <Stars count={stars} className="h-7 tall:h-10 roomy:h-12" />}
          <p className="flex min-h-7 items-center not-tall:text-base tall:min-h-10 roomy:min-h-12 roomy:text-lg">
            {[plural(result.turns, 'turn'), par && `par ${par}`, result.hints && plural(result.hints, 'hint')]
              .filter(Boolean)
              .join(', ')}
          </p>
          {record.mode === 'daily' && !record.practice && <Streak />}
        </>
      }
      next={<NextButton onPress={playAgain}>Play Again</NextButton>}
      share={
        <ShareButton
          disabled={result.outcome === 'won' && !stars}
          about="The link gives a friend the same map and questions, with your result to beat. It spoils nothing."
          text={() => textToShare(record, name)}
        />
      }
      tools={
        <>
          <ReviewButton draw={(close) => <HuntReview record={record} onClose={close} />} />
          <ToolButton icon="close" label="No, thanks" onClick={() => void decline()} />
        </>
      }
    >
      <p className="text-sm leading-snug wrap-anywhere tall:text-base roomy:text-base">
        {sentences([
          describeEnding(game, name),
          describeNearness(game),
          record.rival ? compareWithRival(record) : describeStars(record),
        ])}
      </p>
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
    </ResultCard>
  );
}
