import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { familyOf } from '../../../logbook/rules/keys';
import type { Tally } from '../../../logbook/rules/tally';
import { pointTo } from '../../../logbook/runner';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { positionOf } from '../rules/match';
import { describeResult } from '../rules/narration';
import {
  isUnsent,
  MATCHES,
  type MatchRecord,
  replayMatch,
  standingOf,
  UNSENT_RESULTS,
} from '../rules/record';
import { Results } from './Results';

const Review = deferred(() => import('./Review'));

function opponentIn({ computer, post }: MatchRecord): string {
  if (post) return `Against ${post.friend || 'a friend'}, by message`;
  return computer ? `Against ${capitalised(computer.level)}` : 'Two players';
}

function MatchResults({ tally }: { tally: Tally }): ReactElement {
  const hasUnsent = useLogbook(
    null,
    async (reader) => (await reader.list(MATCHES, UNSENT_RESULTS, 1)).length > 0,
  );
  function open(record: MatchRecord): void {
    pointTo(MATCHES, { key: `${familyOf(record)}0`, record });
    location.hash = '/mug-drop';
  }
  return (
    <>
      {hasUnsent && (
        <PastGames
          title="Results to send"
          kind={MATCHES}
          list={UNSENT_RESULTS}
          describe={(record) => ({ result: standingOf(record), detail: opponentIn(record) })}
          action="Open"
          onOpen={open}
        />
      )}
      <PastGames
        title="Past games of Mug Drop"
        kind={MATCHES}
        describe={(record) => ({
          result: `${(record.computer ?? record.post) ? standingOf(record) : describeResult(record.result!)}${record.assisted ? ', assisted' : ''}`,
          detail: opponentIn(record),
        })}
        action="Review"
        canOpen={(record) => replayMatch(record) !== undefined}
        onOpen={(record) => openDetour((close) => <Review record={record} onClose={close} />)}
      />
      <div className="card p-3">
        <Results tally={tally} />
      </div>
    </>
  );
}

export const SECTION: Section<MatchRecord> = {
  kind: MATCHES,
  describe: (record) => {
    const match = replayMatch(record)!;
    const standing = `${opponentIn(record)}, ${capitalised(positionOf(match).turn)} to play move ${match.made + 1}`;
    const turn =
      positionOf(match).turn === match.mine
        ? 'your turn'
        : isUnsent(record, match)
          ? 'send your move'
          : `waiting for ${record.post?.friend || 'your friend'}`;
    return {
      title: match.mine ? `Mug Drop: ${turn}` : 'Mug Drop',
      standing,
      address: '/mug-drop',
      isWaiting: positionOf(match).turn === match.mine || isUnsent(record, match),
    };
  },
  Results: MatchResults,
};
