import { type ReactElement, useState } from 'react';
import { isProblem } from '../../core/result';
import { plural } from '../../core/words';
import { deleteDocument } from '../../logbook/documents';
import { logbook } from '../../logbook/logbook';
import { replaceAddress } from '../../platform/address';
import { askAll } from '../../questions/asking';
import { useAnswer } from '../../ui/useAnswer';
import { type Assignment, ASSIGNMENTS } from '../rules/assignment';
import { DeleteButton } from './controls';
import { Page } from './Page';
import { QuestionList } from './QuestionList';
import { ReportPanel } from './ReportPanel';
import { Sending } from './Sending';
import { TeachersCopyButton } from './TeachersCopy';

export function AssignmentPage({ assignment }: { assignment: Assignment }): ReactElement {
  const questions = useAnswer(assignment.id, () => askAll(assignment.items));
  const [isListing, setListing] = useState(false);
  async function deleteAll(): Promise<void> {
    await deleteDocument(logbook, ASSIGNMENTS, assignment.id);
    replaceAddress('/teach');
  }
  return (
    <Page title={assignment.title} kind="Assignment">
      <Sending work={assignment} />
      {questions &&
        (isProblem(questions) ? (
          <p role="alert">{questions.problem}</p>
        ) : (
          <ReportPanel work={assignment} questions={questions} />
        ))}
      <div className="flex flex-wrap gap-2">
        <button
          type="button"
          className="button"
          aria-expanded={isListing}
          onClick={() => setListing(!isListing)}
        >
          {`${isListing ? 'Hide' : 'Show'} the ${plural(assignment.items.length, 'question')}`}
        </button>
        <TeachersCopyButton work={assignment} />
        <DeleteButton label="Delete assignment" title="Delete this assignment?" onDelete={deleteAll}>
          Its report goes too. Pupils’ links will still open, but only your teacher’s link or a backup can
          bring it back for marking.
        </DeleteButton>
      </div>
      {isListing && <QuestionList items={assignment.items} />}
    </Page>
  );
}
