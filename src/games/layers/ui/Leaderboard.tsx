import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { Button } from '../../../ui/Button';
import { openDetour } from '../../../ui/Detours';
import { canReplay, PLACES, type RunRecord } from '../rules/record';
import Replay from './Replay';

interface Props {
  title: string;
  records: RunRecord[];
  newId?: string;
}

export function Leaderboard({ title, records, newId }: Props): ReactElement {
  return (
    <table className="ledger text-base">
      <caption>{title}</caption>
      <thead className="text-sm">
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Floors</th>
          <th scope="col">Keys</th>
          <th scope="col" className="w-20">
            <span className="sr-only">Replay</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {records.map((record, index) => (
          <tr key={index} className={record.id === newId ? 'bg-gold/25 font-bold' : ''}>
            <th scope="row">
              {index + 1}{' '}
              {record.id === newId && (
                <span className="rounded bg-accent px-1 text-xs text-on-accent">New</span>
              )}
            </th>
            <td>{record.floors}</td>
            <td>{record.presses}</td>
            <td className="py-0.5 text-right text-sm">
              <Button
                className="px-2"
                aria-label={`Watch run ${index + 1}`}
                disabled={!canReplay(record)}
                onClick={() => openDetour((close) => <Replay record={record} onClose={close} />)}
              >
                Watch
              </Button>
            </td>
          </tr>
        ))}
        {range(records.length + 1, PLACES).map((place) => (
          <tr key={place} className="text-faded">
            <th scope="row">{place}</th>
            <td colSpan={3} className="font-serif italic">
              unclaimed
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
