import { type ReactElement, useMemo, useState } from 'react';
import { isProblem } from '../../core/result';
import { plural } from '../../core/words';
import { deleteDocument } from '../../logbook/documents';
import { logbook } from '../../logbook/logbook';
import { replaceAddress } from '../../platform/address';
import { Button, LinkButton } from '../../ui/Button';
import { More } from '../../ui/More';
import { useAnswer } from '../../ui/useAnswer';
import { fetchMarkers } from '../markers';
import { type Assignment, ASSIGNMENTS } from '../rules/assignment';
import { columnOf } from '../rules/gradebook';
import { straysIn } from '../rules/report';
import { classAddress, removeCodes } from '../store';
import { Handing } from './class/Handing';
import { CodeBox } from './CodeBox';
import { DeleteButton } from './controls';
import { Page } from './Page';
import { QuestionList } from './QuestionList';
import { ReportPanel } from './report/ReportPanel';
import { Unmarked } from './report/Unmarked';
import { Sending } from './Sending';
import { SetAgainButton } from './SetAgainButton';
import { SetWorkDialog } from './SetWorkDialog';
import { TaskList } from './TaskList';
import { TeachersCopyButton } from './TeachersCopy';
import { useClassOf } from './useClasses';

interface Props {
  assignment: Assignment;
  code?: string;
}

export function AssignmentPage({ assignment, code }: Props): ReactElement | null {
  const { id, title, items, tasks = [] } = assignment;
  const markers = useAnswer(id, () => fetchMarkers(assignment));
  const { classes, own } = useClassOf(assignment);
  const column = useMemo(
    () => (markers && !isProblem(markers) ? columnOf(assignment, markers, own?.roll.identify) : undefined),
    [assignment, markers, own],
  );
  const [isListing, setListing] = useState(false);
  const [isCopying, setCopying] = useState(false);
  // Whoever comes back to work that has codes has come for the report.
  const [isSent] = useState(assignment.codes.length > 0);
  if (!classes) return null;
  const within = own && { title: own.group.title, address: classAddress(own.group.id) };
  const counted = column?.entrants.filter(({ isCounted }) => isCounted) ?? [];
  async function deleteAll(): Promise<void> {
    await deleteDocument(logbook, ASSIGNMENTS, id);
    replaceAddress(within?.address ?? '/teach');
  }
  return (
    <Page title={title} kind={assignment.test ? 'Test' : 'Assignment'} within={within}>
      {isSent ? (
        <div className="-my-3 flex flex-wrap has-[section]:mb-0">
          <More label="Show the link">
            <Sending work={assignment} />
          </More>
        </div>
      ) : (
        <Sending work={assignment} />
      )}
      {column && classes.length > 0 && <Handing column={column} classes={classes} own={own} />}
      {markers &&
        (isProblem(markers) ? (
          <p role="alert">{markers.problem}</p>
        ) : (
          <ReportPanel column={column!} markers={markers} identify={own?.roll.identify} first={code}>
            <CodeBox open={id} />
            <Unmarked work={assignment} strays={straysIn(assignment)} damaged={assignment.damaged} />
          </ReportPanel>
        ))}
      <div className="flex flex-wrap gap-2">
        {items.length > 0 && <LinkButton to={`/present?set=${id}`}>Present</LinkButton>}
        {column && counted.length > 0 && (
          <SetAgainButton
            title={`${title}, again`}
            marked={[{ ...column, entrants: counted }]}
            classId={assignment.classId}
          />
        )}
        <More>
          {own && classes.some((each) => !each.isArchived && each !== own.group) && (
            <Button onClick={() => setCopying(true)}>Set for another class</Button>
          )}
          <Button aria-expanded={isListing} onClick={() => setListing(!isListing)}>
            {`${isListing ? 'Hide' : 'Show'} the ${tasks.length > 0 ? 'work' : plural(items.length, 'question')}`}
          </Button>
          <TeachersCopyButton work={assignment} />
          {counted.length > 0 && (
            <DeleteButton
              label="Delete report"
              title="Delete this report?"
              onConfirm={() =>
                removeCodes(id, [...assignment.codes.map(({ text }) => text), ...assignment.damaged])
              }
            >
              Every pupil’s name and answers are taken off this device. The assignment stays.
            </DeleteButton>
          )}
          <DeleteButton label="Delete assignment" title="Delete this assignment?" onConfirm={deleteAll}>
            Its report goes too. Pupils’ links will still open, but only your teacher’s link or a backup can
            bring it back for marking.
          </DeleteButton>
        </More>
      </div>
      {isListing && <QuestionList items={items} />}
      {isListing && <TaskList tasks={tasks} />}
      {isCopying && (
        <SetWorkDialog
          draft={assignment}
          isChosen
          otherThan={assignment.classId}
          onDismiss={() => setCopying(false)}
        />
      )}
    </Page>
  );
}
