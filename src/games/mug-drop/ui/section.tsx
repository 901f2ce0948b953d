import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import type { Tally } from '../../../logbook/rules/merge';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { deferred } from '../../../ui/deferred';
import { positionOf } from '../rules/match';
import { describeResult } from '../rules/narration';
import { MATCHES, type MatchRecord, replayMatch, standingOf } from '../rules/record';
import { Results } from './Results';

const PastMatch = deferred(() => import('./PastMatch'));

function opponentIn({ computer }: MatchRecord): string {
  return computer ? `Against ${capitalised(computer.level)}` : 'Two players';
}

function MatchResults({ tally }: { tally: Tally }): ReactElement {
  const [reviewed, setReviewed] = useState<MatchRecord | null>(null);
  return (
    <>
      <PastGames
        title="Past games of Mug Drop"
        kind={MATCHES}
        describe={(record) => ({
          result: `${record.computer ? standingOf(record) : describeResult(record.result!)}${record.assisted ? ', assisted' : ''}`,
          detail: opponentIn(record),
        })}
        action="Review"
        canOpen={(record) => replayMatch(record) !== undefined}
        onOpen={setReviewed}
      />
      <div className="card p-3">
        <Results tally={tally} />
      </div>
      {reviewed && <PastMatch record={reviewed} onDismiss={() => setReviewed(null)} />}
    </>
  );
}

export const SECTION: Section<MatchRecord> = {
  kind: MATCHES,
  invitation: 'No game finished yet. Three in a row, where big pieces knock out small ones.',
  describe: (record) => {
    const match = replayMatch(record)!;
    const standing = `${opponentIn(record)}, ${capitalised(positionOf(match).turn)} to play move ${match.made + 1}`;
    return { title: 'Mug Drop', standing, address: '/mug-drop' };
  },
  Results: MatchResults,
};
