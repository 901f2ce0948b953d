import type { ReactElement } from 'react';
import OUTLINE from 'virtual:outline';
import { type Day, describeDay } from '../../../core/days';
import { sentences } from '../../../core/words';
import { useToday } from '../../../platform/today';
import { Button, LinkButton } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { firstTap } from '../../../ui/first-tap';
import { excuse, type Term } from '../../classes';
import type { Pupil } from '../../rules/class';
import { type Cell, type Column, isMarked, percent, rowOf } from '../../rules/gradebook';
import { claimsIn } from '../../rules/identity';
import { describeDayShortly } from '../../rules/short-day';
import { trendsIn } from '../../rules/topics';
import { classAddress } from '../../store';
import { Page } from '../Page';
import { EVERYONE, markedAddress, pupilAddress } from './addresses';
import { ClaimRow } from './Claims';
import { WORDS } from './standing';
import { Trends } from './Trends';

/** With fewer, the class's figure would tell a family what another child scored. */
const FEWEST_COMPARED = 5;

function WorkRow({ column, cell, pupil }: { column: Column; cell: Cell; pupil: Pupil }): ReactElement {
  const { work, day, places, share, counted } = column;
  const isExcused = work.excused.includes(pupil.id);
  const comment = cell.entrant?.code.comment?.all;
  return (
    <tr className="break-inside-avoid">
      <th scope="row" className="min-w-24 leading-tight wrap-anywhere">
        <a
          href={`#${markedAddress(work.id, cell)}`}
          className="flex min-h-11 flex-col justify-center hover:text-accent print:min-h-0"
        >
          <span className="underline decoration-rule underline-offset-2 print:no-underline">
            {work.title}
          </span>{' '}
          <span className="text-xs font-normal text-faded">{describeDayShortly(day)}</span>
        </a>
        {comment && <p className="font-normal whitespace-pre-line italic">{comment}</p>}
      </th>
      <td className={cell.standing === 'missing' ? 'font-bold text-accent' : ''}>
        {[isMarked(cell) && `${cell.entrant.right} of ${places.length}`, WORDS[cell.standing]]
          .filter(Boolean)
          .join(', ')}
      </td>
      <td>{share === undefined || counted.size < FEWEST_COMPARED ? '–' : `${percent(share)}%`}</td>
      <td className="w-0 print:hidden">
        {(isExcused || ['missing', 'late', 'awaited'].includes(cell.standing)) && (
          <Button
            className="px-2"
            aria-label={`${isExcused ? 'Undo the excuse for' : 'Excuse'} ${work.title}`}
            onClick={firstTap(() => excuse(work.id, pupil, !isExcused))}
          >
            {isExcused ? 'Undo' : 'Excuse'}
          </Button>
        )}
      </td>
    </tr>
  );
}

interface RecordProps {
  term: Term;
  pupil: Pupil;
  today: Day;
}

function Record({ term: { group, columns }, pupil, today }: RecordProps): ReactElement {
  const { cells, right, outOf, missing, late } = rowOf(columns, pupil, today);
  const trends = trendsIn(OUTLINE, columns, pupil.id);
  return (
    <>
      <div>
        <p className="font-serif text-xl font-bold">
          {sentences([
            outOf > 0 ? `${percent(right / outOf)}% right: ${right} of ${outOf}.` : 'Nothing marked yet.',
            missing > 0 && `Missing: ${missing}.`,
            late > 0 && `Late: ${late}.`,
          ])}
        </p>
        <p className="text-sm text-faded wrap-anywhere">{`${group.title}, on ${describeDay(today)}`}</p>
      </div>
      {columns.length > 0 && (
        <div className="card max-w-3xl overflow-x-auto px-2 py-1 print:overflow-visible">
          <table
            aria-label={`Work set for ${pupil.name}`}
            className="ledger [&_tbody_tr:last-child]:border-0"
          >
            <thead>
              <tr>
                <th scope="col">Work</th>
                <th scope="col">Mark</th>
                <th scope="col">Class</th>
                <td aria-label="Excusing" className="print:hidden" />
              </tr>
            </thead>
            <tbody>
              {columns
                .map((column, at) => (
                  <WorkRow key={column.work.id} column={column} cell={cells[at]!} pupil={pupil} />
                ))
                .toReversed()}
            </tbody>
          </table>
        </div>
      )}
      {trends.length > 0 && <h2 className="-mb-2 break-after-avoid text-xl">Topics, the weakest first</h2>}
      <Trends trends={trends} />
    </>
  );
}

export function PupilPage({ term, id }: { term: Term; id: string }): ReactElement {
  const { group, roll, columns } = term;
  const today = useToday();
  const within = { title: group.title, address: classAddress(group.id) };
  const place = group.pupils.findIndex((each) => each.id === id);
  const pupil = group.pupils[place];
  const print = (
    <Button primary onClick={() => window.print()}>
      Print
    </Button>
  );
  if (id === EVERYONE)
    return (
      <Page title="A page for each pupil" kind="Pupils" within={within} isTitleUnprinted>
        <div className="print:hidden">{print}</div>
        {group.pupils.map((each) => (
          <article key={each.id} className="grid grid-cols-1 gap-4 not-last:break-after-page">
            <h2 className="text-3xl wrap-anywhere">{each.name}</h2>
            <Record term={term} pupil={each} today={today} />
          </article>
        ))}
      </Page>
    );
  if (!pupil)
    return (
      <DeadEnd
        title="No such pupil here"
        reason="They have been taken out of the class."
        way={['The class', within.address]}
      />
    );
  const claims = claimsIn(roll, columns, id);
  return (
    <Page title={pupil.name} kind="Pupil" within={within}>
      <div className="flex flex-wrap gap-2 print:hidden">
        {print}
        {Object.entries({ Previous: group.pupils[place - 1], Next: group.pupils[place + 1] }).map(
          ([word, other]) =>
            other && (
              <LinkButton key={word} to={pupilAddress(group.id, other.id)}>
                {word}
              </LinkButton>
            ),
        )}
      </div>
      <Record term={term} pupil={pupil} today={today} />
      {claims.length > 0 && (
        <details className="card max-w-3xl px-3 print:hidden">
          <summary className="cursor-pointer py-2.5 font-semibold">Is some of this someone else’s?</summary>
          <ul aria-label="Names that they gave" className="divide-y divide-rule">
            {claims.map((claim) => (
              <ClaimRow key={`${claim.number} ${claim.name}`} group={group} claim={claim} />
            ))}
          </ul>
        </details>
      )}
    </Page>
  );
}
