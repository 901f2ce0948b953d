import { memo, type ReactElement } from 'react';
import { describeMark, describeProgramMark } from '../../rules/mark-words';
import { type ClassReport, remarkOn } from '../../rules/report';
import { titleOfTask } from '../../tasks';
import type { Opened } from './PupilWork';
import { SIGNS } from './Sign';

interface Props {
  report: ClassReport;
  onOpen: (opened: Opened) => void;
}

export const ReportGrid = memo(function ReportGrid({ report, onOpen }: Props): ReactElement {
  const { entrants, questions, exercises } = report;
  const columns = [
    ...questions.map(({ number, question, marks, ...rest }) => ({
      ...rest,
      label: String(number),
      title: question.wording.prompt,
      tried: marks.length,
    })),
    ...exercises.map((exercise) => ({ ...exercise, title: titleOfTask(exercise.task) })),
  ];
  const faded = (column: number): string => (columns[column]!.isDropped ? 'text-faded line-through' : '');
  return (
    <div role="group" aria-label="Marks" tabIndex={0} className="card max-h-[75dvh] overflow-auto">
      <table
        aria-label="Pupils by questions"
        className="min-w-full table-fixed border-separate border-spacing-px text-center text-sm tabular-nums"
        style={{ width: `${12 + 2.125 * columns.length}rem` }}
      >
        <thead className="sticky top-0 z-[2] bg-card">
          <tr className="h-9">
            <th scope="col" className="sticky left-0 w-[min(8rem,36vw)] bg-card px-2 text-left md:w-52">
              Pupil
            </th>
            <th scope="col" className="w-14">
              Right
            </th>
            {columns.map(({ label, title, isDropped }, column) => (
              <th key={label} scope="col" title={title} className={faded(column)}>
                {label}
                {isDropped && <span className="sr-only">, dropped</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entrants.map((entrant) => (
            <tr key={entrant.code.key} className={entrant.isCounted ? '' : 'text-faded italic'}>
              <th scope="row" className="sticky left-0 bg-card text-left">
                <button
                  type="button"
                  className="group min-h-11 w-full cursor-pointer px-2 text-left leading-tight wrap-anywhere -outline-offset-3"
                  onClick={() => onOpen({ key: entrant.code.key })}
                >
                  <bdi className="underline decoration-rule underline-offset-2 group-hover:text-accent">
                    {entrant.label}
                  </bdi>{' '}
                  <span className="block text-xs font-normal text-faded">{remarkOn(entrant)}</span>
                </button>
              </th>
              <td className="font-bold">{entrant.right}</td>
              {[...entrant.marks, ...exercises.map(({ at }) => entrant.programs[at]!)].map((mark, column) => (
                <td
                  key={column}
                  title={'checks' in mark ? describeProgramMark(mark) : describeMark(mark)}
                  className={faded(column) || SIGNS[mark.outcome].className}
                >
                  {SIGNS[mark.outcome].sign}
                  {mark.isChanged && '*'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot className="sticky bottom-0 z-[2] bg-card">
          <tr className="h-9">
            <th scope="row" className="sticky left-0 bg-card px-2 text-left leading-tight">
              % of answers right
            </th>
            <td aria-label="No total" />
            {columns.map(({ label, right, tried }) => (
              <td key={label}>{tried > 0 ? Math.round((100 * right) / tried) : '–'}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
});
