import type { ReactElement } from 'react';
import type { Tally } from '../../../logbook/rules/tally';
import { accuracyByTopic } from '../../../questions/python/accuracy';
import { TOPIC_NAMES } from '../../../questions/python/exercise';
import { statementCount } from '../rules/record';

export function PythonAccuracy({ tally }: { tally: Tally }): ReactElement | null {
  const met = accuracyByTopic((id, right) => tally[statementCount(id, right)] ?? 0).filter(
    ({ asked }) => asked > 0,
  );
  if (met.length === 0) return null;
  return (
    <section className="card p-3">
      <table className="ledger">
        <caption>Python accuracy</caption>
        <tbody>
          {met.map(({ topic, right, asked }) => (
            <tr key={topic} className="last:border-0">
              <th scope="row" className="w-28 font-normal">
                {TOPIC_NAMES[topic]}
              </th>
              <td className="flex items-center gap-2">
                <span className="h-2.5 grow rounded-full bg-rule/35">
                  <span
                    className="block h-full rounded-full bg-accent"
                    style={{ width: `${(100 * right) / asked}%` }}
                  />
                </span>
                <span className="min-w-16 text-right">{`${right} of ${asked}`}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
