import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { capitalised } from '../../../core/words';
import { Dialog } from '../../../ui/Dialog';
import { useAnswer } from '../../../ui/useAnswer';
import { analyse } from '../engine-client';
import { describeVerdict } from '../engine/describe';
import type { Verdict } from '../engine/verdict';
import { makeCommand } from '../rules/notation';
import type { Position } from '../rules/position';

const LOOKS = { win: 'bg-accent font-bold text-on-accent', draw: 'bg-sea font-semibold', loss: 'text-faded' };

function shorthand({ value, moves, proven }: Verdict): string {
  if (value === 'draw') return proven ? 'D' : 'D?';
  return `${value === 'win' ? 'W' : 'L'}${moves}`;
}

export function AnalysisDialog({
  position,
  onDismiss,
}: {
  position: Position;
  onDismiss: () => void;
}): ReactElement {
  const marks = useAnswer(position, (signal) => analyse(position, signal));
  const columns = range(1, position.setup.board);
  const estimates = marks?.filter(({ verdict }) => !verdict.proven).map(({ verdict }) => verdict.moves) ?? [];

  function cell(column: number, size: number): ReactElement {
    const mark = marks?.find(({ drop }) => drop.column === column && drop.size === size);
    return (
      <td key={column} className={`relative h-7 rounded ${mark ? LOOKS[mark.verdict.value] : ''}`}>
        <span aria-hidden="true">{mark ? shorthand(mark.verdict) : '·'}</span>
        <span className="sr-only">
          {mark ? `${makeCommand(mark.drop)}: ${describeVerdict(mark.verdict)}` : 'none'}
        </span>
      </td>
    );
  }

  return (
    <Dialog title={`Analysis for ${capitalised(position.turn)}`} onDismiss={onDismiss}>
      <table
        className="w-full table-fixed border-separate border-spacing-0.5 text-center text-sm"
        aria-busy={!marks}
      >
        <caption className="text-faded">Columns across, sizes down</caption>
        <thead>
          <tr>
            <th scope="col" className="text-xs">
              Size
            </th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {position.hands[position.turn].map((size) => (
            <tr key={size}>
              <th scope="row">{size}</th>
              {columns.map((column) => cell(column, size))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-2 text-sm">
        <b>W3</b> wins in 3 of your moves, <b>L2</b> loses in 2 of theirs and <b>D</b> draws: these are
        proven.
      </p>
      <p aria-live="polite" className="mt-1 min-h-10 text-sm font-semibold">
        {!marks && 'Searching…'}
        {marks && estimates.length === 0 && 'Every mark here is proven.'}
        {estimates.length > 0 &&
          `D? is an estimate: neither side can force a win within ${Math.min(...estimates)} moves, and the search ran out of time to look further.`}
      </p>
    </Dialog>
  );
}
