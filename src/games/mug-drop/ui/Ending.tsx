import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { deferred } from '../../../ui/deferred';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { ReviewButton } from '../../../ui/ReviewButton';
import { useAnswer } from '../../../ui/useAnswer';
import { offerRematch, rematchOf } from '../post';
import { namesIn } from '../rules/letter';
import { positionOf, resultOf } from '../rules/match';
import { describeResult } from '../rules/narration';
import { isUnsent } from '../rules/record';
import { type MatchInPlay, startMatch } from '../store';
import { SendMove } from './SendMove';

const Review = deferred(() => import('./Review'));

function titleOf({ record, state: match }: MatchInPlay): string {
  const [result, { computer }] = [resultOf(match)!, match];
  if (!computer || result === 'draw') return describeResult(result, namesIn(record));
  return result === computer.side ? `${capitalised(computer.level)} wins` : 'You win!';
}

export function Ending({ game }: { game: MatchInPlay }): ReactElement {
  const { record, state: match } = game;
  const rematch = useAnswer(record.post ? record.id : null, () => rematchOf(game));
  const playAgain = (): void => (record.post ? void offerRematch(game) : startMatch(match));
  const isNews = record.post && (match.resigned ?? positionOf(match).last?.piece.side) === match.mine;
  return (
    <ResultCard
      title={titleOf(game)}
      next={
        <>
          {isNews && <SendMove game={game} />}
          <NextButton isSecond={isUnsent(record, match)} onPress={playAgain}>
            {rematch ? 'Go to the rematch' : record.post ? 'Rematch' : 'Play Again'}
          </NextButton>
        </>
      }
      tools={<ReviewButton draw={(close) => <Review record={record} onClose={close} />} />}
    />
  );
}
