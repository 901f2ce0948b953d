import type { ReactElement } from 'react';
import { capitalised } from '../../../../core/words';
import { useToday } from '../../../../platform/today';
import { accuracyByTopic } from '../../../../questions/python/accuracy';
import type { FinishedHunt } from '../../rules/record';
import { dailyStreaks } from '../../rules/streaks';
import { ParChart } from './ParChart';
import { PastHunts } from './PastHunts';

export function HuntStatistics({
  hunts,
  onReview,
}: {
  hunts: FinishedHunt[];
  onReview: (hunt: FinishedHunt) => void;
}): ReactElement {
  const { current, best } = dailyStreaks(hunts, useToday());
  const totals = {
    Games: hunts.length,
    Wins: hunts.filter(({ outcome }) => outcome === 'won').length,
    'Daily streak': current,
    'Best streak': best,
  };
  return (
    <>
      <h2 className="col-span-full -mb-2 text-xl">Treasure Hunt</h2>
      <dl className="card col-span-full grid grid-cols-4 p-3 text-center">
        {Object.entries(totals).map(([label, value]) => (
          <div key={label} className="flex flex-col-reverse justify-end">
            <dt className="text-xs text-faded md:text-sm">{label}</dt>
            <dd className="font-serif text-2xl font-bold text-accent md:text-4xl">{value}</dd>
          </div>
        ))}
      </dl>
      <ParChart hunts={hunts} />
      <section className="card p-3">
        <table className="ledger">
          <caption>Python accuracy</caption>
          <tbody>
            {accuracyByTopic(hunts.map(({ python }) => python)).map(({ topic, right, asked }) => (
              <tr key={topic} className="last:border-0">
                <th scope="row" className="w-28 font-normal">
                  {capitalised(topic)}
                </th>
                <td className="flex items-center gap-2">
                  <span className="h-2.5 grow rounded-full bg-rule/35">
                    <span
                      className="block h-full rounded-full bg-accent"
                      style={{ width: `${asked && (100 * right) / asked}%` }}
                    />
                  </span>
                  <span className="min-w-16 text-right">
                    {asked > 0 ? `${right} of ${asked}` : 'not met'}
                  </span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <PastHunts hunts={hunts} onReview={onReview} />
    </>
  );
}
