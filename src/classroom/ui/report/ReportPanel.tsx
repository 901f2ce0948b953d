import { type ReactElement, type ReactNode, useState } from 'react';
import { plural } from '../../../core/words';
import { saveAs } from '../../../platform/files';
import { Button, LinkButton } from '../../../ui/Button';
import { deferred } from '../../../ui/deferred';
import { reportCsv } from '../../rules/csv';
import type { Identify } from '../../rules/entrants';
import type { Column } from '../../rules/gradebook';
import type { Marker } from '../../rules/marks';
import { averageOf, notesOn } from '../../rules/report';
import type { TalliedExercise } from '../../rules/tally';
import { feedbackAddress } from '../../store';
import { AnswersGiven } from './AnswersGiven';
import { ExercisesTried } from './ExercisesTried';
import { GoingThrough } from './GoingThrough';
import { Marking } from './Marking';
import { type Opened, PupilWork } from './PupilWork';
import { RemarkingOffer } from './RemarkingOffer';
import { ReportGrid } from './ReportGrid';
import { useMarked } from './useMarked';

const FolderDialog = deferred(() => import('./FolderDialog'));
const ProgramsShown = deferred(() => import('./ProgramsShown'));

interface Props {
  column: Column;
  markers: Marker[];
  identify?: Identify;
  /** The key of a code to open at. */
  first?: string;
  /** Where codes come in. */
  children: ReactNode;
}

export function ReportPanel({
  column: { work, entrants },
  markers,
  identify,
  first,
  children,
}: Props): ReactElement {
  const marked = useMarked(work, markers, entrants);
  const [projected, setProjected] = useState<'questions' | TalliedExercise[]>();
  const [opened, setOpened] = useState<Opened | undefined>(first ? { key: first } : undefined);
  const [isFiling, setFiling] = useState(false);
  const { report } = marked;
  const { pupils, outOf, exercises } = report;
  const hasQuestions = report.questions.some(({ isDropped }) => !isDropped);
  const tried = exercises.filter((each) => !each.isDropped && each.tried > 0);
  const stopProjecting = (): void => setProjected(undefined);

  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="card grid grid-cols-1 gap-2 p-3 roomy:p-4">
        <h2 className="text-xl">Class report</h2>
        {children}
        {exercises.length > 0 && (
          <p className="flex flex-wrap items-center gap-x-3 border-t border-rule pt-2 text-sm text-faded">
            <Button className="text-base text-ink" onClick={() => setFiling(true)}>
              Mark a folder
            </Button>
            For programs that came as .py files.
          </p>
        )}
      </div>
      <Marking assignments={[work]} />
      <RemarkingOffer id={work.id} remarkings={report.remarkings} />
      {pupils > 0 && (
        <>
          <div className="flex flex-wrap items-center gap-2">
            <div className="grow basis-64">
              <p className="font-serif text-xl font-bold">{`${plural(pupils, 'pupil')}, with ${averageOf(report)} of ${outOf} right on average`}</p>
              <p className="text-sm text-faded">{notesOn(report)}</p>
            </div>
            <Button
              primary
              disabled={!hasQuestions && tried.length === 0}
              onClick={() => setProjected(hasQuestions ? 'questions' : tried)}
            >
              Go through on the projector
            </Button>
            <LinkButton to={feedbackAddress(work.id)}>Print feedback</LinkButton>
            <Button onClick={() => saveAs(`${work.title} report`, '.csv', reportCsv(report, marked.titles))}>
              Export CSV
            </Button>
          </div>
          <ReportGrid report={report} onOpen={setOpened} />
          {exercises.length > 0 && (
            <ExercisesTried marked={marked} onOpen={setOpened} onProject={(each) => setProjected([each])} />
          )}
          {markers.length > 0 && <AnswersGiven id={work.id} questions={report.questions} />}
        </>
      )}
      {isFiling && <FolderDialog marked={marked} identify={identify} onDismiss={() => setFiling(false)} />}
      {opened && <PupilWork marked={marked} opened={opened} onOpen={setOpened} />}
      {projected === 'questions' && hasQuestions && (
        <GoingThrough id={work.id} report={report} onDismiss={stopProjecting} />
      )}
      {Array.isArray(projected) && (
        <ProgramsShown marked={marked} shown={projected} onDismiss={stopProjecting} />
      )}
    </section>
  );
}
