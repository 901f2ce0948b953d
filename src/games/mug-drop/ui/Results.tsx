import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { type FinishedMatch, LEVELS } from '../rules/record';
import { finishedMatches } from '../saves';

const COLUMNS = ['Won', 'Drawn', 'Lost'] as const;

function columnOf({ result, computer }: FinishedMatch): (typeof COLUMNS)[number] {
  if (result === 'draw') return 'Drawn';
  return result === computer?.side ? 'Lost' : 'Won';
}

function tally(matches: FinishedMatch[]): string {
  const assisted = matches.filter((match) => match.assisted).length;
  return assisted > 0 ? `${matches.length} (${assisted} assisted)` : String(matches.length);
}

export function Results(): ReactElement | null {
  const [matches] = useState(() => finishedMatches.latest().filter(({ computer }) => computer));
  if (matches.length === 0) return null;
  return (
    <table className="ledger mt-3">
      <caption>Your Mug Drop record</caption>
      <thead>
        <tr>
          {['Against', ...COLUMNS].map((heading) => (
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
            {COLUMNS.map((column) => (
              <td key={column}>
                {tally(
                  matches.filter((match) => match.computer?.level === level && columnOf(match) === column),
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
