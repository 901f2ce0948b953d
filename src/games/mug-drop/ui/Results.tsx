import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import type { Tally } from '../../../logbook/rules/tally';
import { LEVELS } from '../rules/match';
import { STANDINGS } from '../rules/record';

export function Results({ tally }: { tally: Tally }): ReactElement {
  function counted(name: string): string {
    const assisted = tally[`${name} assisted`];
    return `${tally[name] ?? 0}${assisted ? ` (${assisted} assisted)` : ''}`;
  }
  return (
    <table className="ledger">
      <caption>Your Mug Drop record</caption>
      <thead>
        <tr>
          {['Against', ...STANDINGS].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => (
          <tr key={level}>
            <th scope="row">{capitalised(level)}</th>
            {STANDINGS.map((standing) => (
              <td key={standing}>{counted(`${level} ${standing}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
