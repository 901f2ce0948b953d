import { memo, type ReactElement, startTransition, useState } from 'react';
import { useTimeout } from '../../../ui/useTimeout';
import { type Cell, type Column, isMarked, percent, type Row, shareOf } from '../../rules/gradebook';
import { describeDayShortly } from '../../rules/short-day';
import { assignmentAddress } from '../../store';
import { markedAddress, pupilAddress } from './addresses';
import { tintOf, WORDS } from './standing';

/** A screenful is drawn first, and the rest follows in pieces that a press can come between. */
const ROWS_AT_FIRST = 14;
const ROWS_AT_ONCE = 50;

const ORDERS = {
  Pupil: () => 0,
  Average: (a, b) => (shareOf(a.right, a.outOf) ?? 2) - (shareOf(b.right, b.outOf) ?? 2),
  Missing: (a, b) => b.missing - a.missing || b.late - a.late,
} satisfies Record<string, (a: Row, b: Row) => number>;

type Order = keyof typeof ORDERS;

const NAMES = 'sticky left-0 z-[1] w-[min(7rem,36vw)] bg-card text-left md:w-48';

function textOf(cell: Cell): string {
  if (!isMarked(cell)) return WORDS[cell.standing];
  return cell.standing === 'late' ? `${cell.entrant.right} late` : String(cell.entrant.right);
}

const PupilRow = memo(function PupilRow({
  id,
  row,
  columns,
}: {
  id: string;
  row: Row;
  columns: Column[];
}): ReactElement {
  const { pupil, cells, right, outOf, missing, isFalling } = row;
  return (
    <tr className="[&>:nth-child(n+4)]:cursor-pointer">
      <th scope="row" className={NAMES}>
        <a
          href={`#${pupilAddress(id, pupil.id)}`}
          className="flex min-h-11 items-center px-2 leading-tight underline decoration-rule underline-offset-2 wrap-anywhere -outline-offset-3 hover:text-accent"
        >
          {pupil.name}
        </a>
      </th>
      <td className="leading-tight font-bold">
        {outOf > 0 ? `${percent(right / outOf)}%` : '–'}
        {isFalling && <span className="block text-xs text-accent"> ↓ falling</span>}
      </td>
      <td className={missing > 0 ? 'font-bold text-accent' : 'text-faded'}>{missing}</td>
      {cells
        .map((cell, at) => (
          // The pupil's page has these as links, where here they would be thousands of tab stops.
          <td
            key={columns[at]!.work.id}
            className={tintOf(cell, columns[at]!)}
            onClick={() => (location.hash = markedAddress(columns[at]!.work.id, cell))}
          >
            {textOf(cell)}
          </td>
        ))
        .toReversed()}
    </tr>
  );
});

interface Props {
  id: string;
  columns: Column[];
  rows: Row[];
}

/** The latest work is nearest to the names. */
export function Gradebook({ id, columns, rows }: Props): ReactElement {
  const [order, setOrder] = useState<Order>('Pupil');
  const [drawn, setDrawn] = useState(ROWS_AT_FIRST);
  useTimeout(drawn, drawn < rows.length && 50, () => startTransition(() => setDrawn(drawn + ROWS_AT_ONCE)));
  const latestFirst = columns.toReversed();

  const sorter = (name: Order, className: string): ReactElement => (
    <th scope="col" aria-sort={order === name ? 'other' : undefined} className={`align-bottom ${className}`}>
      <button
        type="button"
        className={`min-h-11 w-full cursor-pointer ${name === 'Pupil' ? 'px-2 text-left' : ''} underline decoration-rule underline-offset-2 -outline-offset-3 hover:text-accent ${order === name ? 'text-accent' : ''}`}
        onClick={() => setOrder(name)}
      >
        {name}
      </button>
    </th>
  );
  return (
    <div
      role="group"
      aria-label="Marks"
      tabIndex={0}
      className="card max-h-[85dvh] w-fit max-w-full overflow-auto"
    >
      <table
        aria-label="Gradebook"
        aria-busy={drawn < rows.length}
        className="w-0 table-fixed border-separate border-spacing-px text-center text-sm tabular-nums"
      >
        <thead className="sticky top-0 z-[2] bg-card">
          <tr>
            {sorter('Pupil', NAMES)}
            {sorter('Average', 'w-16')}
            {sorter('Missing', 'w-16')}
            {latestFirst.map(({ work, day, places }) => (
              <th key={work.id} scope="col" className="w-24 align-bottom">
                <a
                  href={`#${assignmentAddress(work.id)}`}
                  title={work.title}
                  className="group block p-1 leading-tight -outline-offset-3"
                >
                  <span className="line-clamp-3 underline decoration-rule underline-offset-2 wrap-anywhere group-hover:text-accent">
                    {work.title}
                  </span>{' '}
                  <span className="block text-xs font-normal text-faded">{`${describeDayShortly(day)} · of ${places.length}`}</span>
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted(ORDERS[order])
            .slice(0, drawn)
            .map((row) => (
              <PupilRow key={row.pupil.id} id={id} row={row} columns={columns} />
            ))}
        </tbody>
        <tfoot className="sticky bottom-0 z-[2] bg-card">
          <tr className="h-11 leading-tight">
            <th scope="row" className={`${NAMES} px-2`}>
              The class
            </th>
            <td colSpan={2} aria-label="No total" />
            {latestFirst.map(({ work, share, counted }) => (
              <td key={work.id}>
                <b>{share === undefined ? '–' : `${percent(share)}%`}</b>{' '}
                <span className="block text-xs text-faded">{`${counted.size} of ${rows.length} in`}</span>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
