import type { ReactElement } from 'react';
import { describeDay } from '../../../core/days';
import { plural } from '../../../core/words';
import type { Outcome } from '../../../island/rules/game';
import { squareName } from '../../../island/rules/grid';
import { Reader } from '../../../logbook/reader';
import type { Tally } from '../../../logbook/rules/tally';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { Totals } from '../../../logbook/ui/Totals';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { useAnswer } from '../../../ui/useAnswer';
import { awardStars } from '../grading';
import { HUNT_SIZE } from '../rules/classic';
import { addressOfMap } from '../rules/link';
import { type HuntRecord, HUNTS, replay } from '../rules/record';
import { ParChart } from './ParChart';
import { PythonAccuracy } from './PythonAccuracy';
import { Stars } from './Stars';

const HuntReview = deferred(() => import('./HuntReview'));

const OUTCOME_NAMES: Record<Outcome, string> = {
  won: 'Won',
  'out-of-turns': 'Out of turns',
  failed: 'Failed a question',
  'gave-up': 'Gave up',
};

function titleOf({ mode, day, practice }: HuntRecord): string {
  if (day) return `${practice ? 'Practice' : 'Daily'} for ${describeDay(day)}`;
  return practice ? 'Practice' : mode ? 'Shared hunt' : 'Treasure Hunt';
}

function addressOf({ mode, day, island }: HuntRecord): string {
  return mode ? addressOfMap(island, day) : '/';
}

function Results({ tally }: { tally: Tally }): ReactElement {
  // A win whose tab was closed at once still needs its stars.
  useAnswer('stars', async () => {
    for (const entry of await new Reader().list(HUNTS, 'done', 5)) await awardStars(entry);
  });
  return (
    <>
      <Totals totals={{ Games: tally.games, Wins: tally.wins }} />
      <PastGames
        title="Past hunts"
        kind={HUNTS}
        describe={(record) => {
          const [result, { par }] = [record.result!, record];
          return {
            result: `${OUTCOME_NAMES[result.outcome]}, ${plural(result.turns, 'turn')}${par ? `, par ${par}` : ''}`,
            detail: record.mode === 'daily' && !record.practice ? 'Daily' : titleOf(record),
            badge: record.stars && <Stars count={record.stars} className="h-5" />,
          };
        }}
        action="Review"
        onOpen={(record) => openDetour((close) => <HuntReview record={record} onClose={close} />)}
      />
      <PythonAccuracy tally={tally} />
      <ParChart />
    </>
  );
}

export const SECTION: Section<HuntRecord> = {
  kind: HUNTS,
  describe: (record) => {
    const { player, turnsLeft } = replay(record)!.at(-1)!;
    const standing = `On ${squareName(player, HUNT_SIZE)}, ${plural(turnsLeft, 'turn')} left`;
    return { title: titleOf(record), standing, address: addressOf(record) };
  },
  Results,
};
