import { type ReactElement, useEffect, useMemo, useState } from 'react';
import OUTLINE from 'virtual:outline';
import { plural, sentences } from '../../../core/words';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { saveAs } from '../../../platform/files';
import { useToday } from '../../../platform/today';
import { Button } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { readTerm, type Term } from '../../classes';
import { type Column, FALL, LATEST_FEW, rowOf } from '../../rules/gradebook';
import { gradebookCsv } from '../../rules/gradebook-csv';
import { countedIn, trendsIn } from '../../rules/topics';
import { classAddress } from '../../store';
import { CodeBox } from '../CodeBox';
import { Page } from '../Page';
import { Marking } from '../report/Marking';
import { SetAgainButton } from '../SetAgainButton';
import { rememberClass } from '../useClasses';
import { Doubts } from './Claims';
import { ClassList } from './ClassList';
import { Gradebook } from './Gradebook';
import { NewClass } from './NewClass';
import { PupilPage } from './PupilPage';
import { Trends } from './Trends';
import { WorkChooser } from './WorkChooser';

function Again({ columns }: { columns: Column[] }): ReactElement | false {
  return (
    columns.some(({ counted }) => counted.size > 0) && (
      <SetAgainButton
        title="Another look"
        marked={columns.map((column) => ({ ...column, entrants: countedIn(column) }))}
        classId={columns[0]!.work.classId}
      />
    )
  );
}

function Marks({ term: { group, columns } }: { term: Term }): ReactElement {
  const today = useToday();
  const rows = useMemo(
    () => group.pupils.map((pupil) => rowOf(columns, pupil, today)),
    [group, columns, today],
  );
  if (columns.length === 0)
    return (
      <p>{`${plural(rows.length, 'pupil')}, and no work yet. What you set, and who has done it, will show here.`}</p>
    );
  return (
    <>
      <div className="-mb-2 flex flex-wrap items-center justify-end gap-2 text-sm">
        <p className="grow basis-72 leading-tight text-faded max-md:hidden">
          {`${plural(rows.length, 'pupil')} and ${plural(columns.length, 'assignment')}, the latest first.`}
        </p>
        <Again columns={columns} />
        <Button onClick={() => saveAs(`${group.title} gradebook`, '.csv', gradebookCsv(columns, rows))}>
          Export CSV
        </Button>
      </div>
      <Gradebook id={group.id} columns={columns} rows={rows} />
      <p className="-mt-2 text-sm leading-tight text-faded">
        {sentences([
          'An average is of the work that was handed in. Work is missing once its due day has passed.',
          rows.some(({ isFalling }) => isFalling) &&
            `Falling: against the class, the last ${LATEST_FEW} marks are ${100 * FALL} points below the earlier ones.`,
        ])}
      </p>
    </>
  );
}

function Topics({ term: { columns } }: { term: Term }): ReactElement {
  const trends = useMemo(() => trendsIn(OUTLINE, columns), [columns]);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p className="grow basis-64">
          {trends.length > 0
            ? 'A bar for each time that a topic was set. The weakest now comes first.'
            : 'Topics show here once work is handed in.'}
        </p>
        <Again columns={columns} />
      </div>
      <Trends trends={trends} />
    </>
  );
}

const VIEWS = [
  { name: 'Gradebook', view: null, View: Marks },
  { name: 'Topics', view: 'topics', View: Topics },
  { name: 'Pupils', view: 'pupils', View: ClassList },
];

function Overview({ term, view }: { term: Term; view: string | null }): ReactElement {
  const { id, title, isArchived } = term.group;
  const [isChoosing, setChoosing] = useState(false);
  const assignments = useMemo(() => term.columns.map(({ work }) => work), [term]);
  const shown = VIEWS.find((each) => each.view === view) ?? VIEWS[0]!;
  return (
    <Page title={title} kind={isArchived ? 'Archived class' : 'Class'}>
      <div className="flex flex-wrap items-end justify-between gap-2 border-b border-rule">
        <nav aria-label="The class" className="flex flex-wrap">
          {VIEWS.map((each) => (
            <a
              key={each.name}
              href={`#${classAddress(id)}${each.view ? `&view=${each.view}` : ''}`}
              aria-current={each === shown && 'page'}
              className={`border-b-4 px-2 py-2 font-serif text-lg font-bold roomy:px-3 ${each === shown ? 'border-accent' : 'border-transparent text-faded hover:text-accent'}`}
            >
              {each.name}
            </a>
          ))}
        </nav>
        {!isArchived && (
          <Button primary className="mb-1" onClick={() => setChoosing(true)}>
            Set work
          </Button>
        )}
      </div>
      {!shown.view && !isArchived && term.columns.length > 0 && <CodeBox />}
      <Marking assignments={assignments} />
      <Doubts {...term} />
      <shown.View term={term} />
      {isChoosing && <WorkChooser term={term} onDismiss={() => setChoosing(false)} />}
    </Page>
  );
}

function StoredClass({ id, fields }: { id: string; fields: URLSearchParams }): ReactElement | null {
  const term = useLogbook(id, (reader) => readTerm(reader, id).catch((error: unknown) => ({ error })));
  useEffect(() => rememberClass(id), [id]);
  if (term === undefined) return null;
  // Its questions could not be fetched, which the error boundary explains.
  if (term && 'error' in term) throw term.error;
  if (!term)
    return (
      <DeadEnd
        title="No such class here"
        reason="It was deleted, or is kept by another person or in another browser. A backup, from Settings, takes it from one device to another."
        way={['Classroom', '/teach']}
      />
    );
  const pupil = fields.get('pupil');
  return pupil ? (
    <PupilPage key={pupil} term={term} id={pupil} />
  ) : (
    <Overview term={term} view={fields.get('view')} />
  );
}

export default function ClassPage({ fields }: { fields: URLSearchParams }): ReactElement {
  const id = fields.get('class');
  return id ? <StoredClass key={id} id={id} fields={fields} /> : <NewClass />;
}
