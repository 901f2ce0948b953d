import type { ReactElement } from 'react';
import { grouped } from '../../../core/words';
import { byRank, type Score } from '../rules/ranking';
import { RIVALS } from '../rules/rivals';

export function Ladder({ own }: { own?: Score }): ReactElement {
  const rungs = [...(own ? [['Yours', own] as const] : []), ...Object.entries(RIVALS)].toSorted(
    ([, a], [, b]) => byRank(a, b),
  );
  return (
    <div className="card px-2 pt-1 pb-2 roomy:px-4">
      <table className="ledger wrap-anywhere roomy:text-base">
        <thead>
          <tr>
            <th className="font-serif text-lg">The ladder</th>
            <th className="text-right">Wins</th>
            <th className="text-right">Turns for a win</th>
          </tr>
        </thead>
        <tbody>
          {rungs.map(([name, score], place) => (
            <tr key={name} className={score === own ? 'animate-appear bg-gold/30 font-bold' : ''}>
              <td>{`${place + 1}. ${name}`}</td>
              <td className="text-right whitespace-nowrap">{grouped(score.wins)}</td>
              <td className="text-right whitespace-nowrap">
                {score.wins > 0 ? (score.turns / score.wins).toFixed(2) : '–'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
