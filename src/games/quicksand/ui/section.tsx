import type { ReactElement } from 'react';
import { capitalised, plural } from '../../../core/words';
import type { Tally } from '../../../logbook/rules/tally';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { Totals } from '../../../logbook/ui/Totals';
import { useStreaks } from '../../../logbook/ui/useStreaks';
import { useSettings } from '../../../platform/settings';
import { LinkButton } from '../../../ui/Button';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { addressOfCrossing } from '../rules/address';
import { titleOfCrossing } from '../rules/narration';
import { GRADES } from '../rules/puzzle';
import { type CrossingRecord, CROSSINGS, replayCrossing } from '../rules/record';
import { countOf } from '../rules/squares';
import { describeResult } from '../rules/telling';

const Review = deferred(() => import('./Review'));

function Streaks(): ReactElement | null {
  const streaks = useStreaks();
  return streaks?.best ? (
    <Totals totals={{ 'Daily streak': streaks.current, 'Best streak': streaks.best }} />
  ) : null;
}

function Results({ tally }: { tally: Tally }): ReactElement {
  const showsTime = useSettings((settings) => settings.time);
  return (
    <>
      <PastGames
        title="Past puzzles"
        kind={CROSSINGS}
        describe={(record) => ({
          result: describeResult({ ...record.result!, seconds: showsTime ? record.seconds : undefined }),
          detail: titleOfCrossing(record),
        })}
        action="Review"
        canOpen={(record) => replayCrossing(record) !== undefined}
        onOpen={(record) => {
          const game = replayCrossing(record)!;
          openDetour((close) => <Review game={game} onClose={close} />);
        }}
      />
      <div className="card p-3">
        <table className="ledger">
          <caption>{`Puzzles solved, of ${tally.played ?? 0} scored`}</caption>
          <tbody>
            {[
              ...GRADES.map((grade) => [capitalised(grade), `solved ${grade}`]),
              ['With no slip or hint', 'flawless'],
            ].map(([label, count]) => (
              <tr key={label} className="last:border-0">
                <th scope="row" className="font-normal">
                  {label}
                </th>
                <td className="text-right">{tally[count!] ?? 0}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <LinkButton to="/quicksand" className="mt-2 w-full">
          Endless puzzles
        </LinkButton>
      </div>
    </>
  );
}

export const SECTION: Section<CrossingRecord> = {
  kind: CROSSINGS,
  describe: (record) => ({
    title: `Quicksand: ${titleOfCrossing(record)}`,
    standing: `${plural(countOf(replayCrossing(record)!.opened), 'square')} open`,
    address: record.day
      ? `/daily?date=${record.day}`
      : record.mode
        ? addressOfCrossing(record)
        : '/quicksand',
  }),
  Always: Streaks,
  Results,
};
