import type { ReactElement } from 'react';
import { describeDay } from '../../../core/days';
import { plural } from '../../../core/words';
import type { Outcome } from '../../../island/rules/game';
import { squareName } from '../../../island/rules/grid';
import type { Tally } from '../../../logbook/rules/merge';
import { dailyStreaks } from '../../../logbook/rules/streaks';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { Totals } from '../../../logbook/ui/Totals';
import { useToday } from '../../../platform/today';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { HUNT_SIZE } from '../rules/classic';
import { addressOfMap } from '../rules/link';
import { type HuntRecord, HUNTS, replay } from '../rules/record';
import { starsFor } from '../rules/score';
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
  return !mode ? '/' : mode === 'daily' ? `/daily?date=${day}` : addressOfMap(island, day);
}

function Results({ tally }: { tally: Tally }): ReactElement {
  const { current, best } = dailyStreaks([tally], useToday());
  return (
    <>
      <Totals
        totals={{ Games: tally.games, Wins: tally.wins, 'Daily streak': current, 'Best streak': best }}
      />
      <PastGames
        title="Past hunts"
        kind={HUNTS}
        describe={(record) => {
          const [result, { par }] = [record.result!, record];
          return {
            result: `${OUTCOME_NAMES[result.outcome]}, ${plural(result.turns, 'turn')}${par ? `, par ${par}` : ''}`,
            detail: record.mode === 'daily' && !record.practice ? 'Daily' : titleOf(record),
            badge: result.outcome === 'won' && par && (
              <Stars count={starsFor({ ...result, par })} className="h-5" />
            ),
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
  invitation: 'No hunt finished yet. The treasure is never more than four steps away.',
  describe: (record) => {
    const { player, turnsLeft } = replay(record)!.at(-1)!;
    const standing = `On ${squareName(player, HUNT_SIZE)}, ${plural(turnsLeft, 'turn')} left`;
    return { title: titleOf(record), standing, address: addressOf(record) };
  },
  Results,
};
