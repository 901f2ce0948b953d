import { type ReactElement, useState } from 'react';
import { localDay } from '../../../core/days';
import { beganAt } from '../../../core/fields';
import { DayLabel } from '../../../ui/DayLabel';
import type { FinishedExpedition } from '../rules/record';
import { finishedExpeditions } from '../saves';

const PLACES = 5;

export function BestExpeditions({
  onOpen,
}: {
  onOpen: (record: FinishedExpedition) => void;
}): ReactElement | null {
  const [best] = useState(() =>
    finishedExpeditions
      .latest()
      .toSorted((a, b) => b.score - a.score)
      .slice(0, PLACES),
  );
  if (best.length === 0) return null;
  return (
    <div className="card p-3">
      <table className="ledger">
        <caption>Best expeditions</caption>
        <thead>
          <tr>
            <th scope="col">Score</th>
            <th scope="col">Treasures</th>
            <th scope="colgroup" colSpan={2}>
              Begun
            </th>
          </tr>
        </thead>
        <tbody>
          {best.map((record) => (
            <tr key={record.id} className="last:border-0">
              <th scope="row">{record.score}</th>
              <td>{record.treasures}</td>
              <td>
                <DayLabel day={localDay(beganAt(record.id))} />
              </td>
              <td className="text-right">
                <button
                  type="button"
                  className="button px-2"
                  aria-label={`Open the expedition that scored ${record.score}`}
                  onClick={() => onOpen(record)}
                >
                  Open
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
