import { type ReactElement, useState } from 'react';
import { isProblem } from '../../core/result';
import { plural } from '../../core/words';
import type { Entry } from '../../logbook/rules/kind';
import { replaceAddress } from '../../platform/address';
import { askAll } from '../../questions/asking';
import { useAnswer } from '../../ui/useAnswer';
import { type AssignmentRecord, ASSIGNMENTS, PASTES } from '../rules/records';
import { pastesOf, remove } from '../store';
import { DeleteButton } from './controls';
import { Page } from './Page';
import { QuestionList } from './QuestionList';
import { ReportPanel } from './ReportPanel';
import { Sending } from './Sending';

export function AssignmentPage({ assignment }: { assignment: Entry<AssignmentRecord> }): ReactElement {
  const { record } = assignment;
  const questions = useAnswer(record.id, () => askAll(record.items));
  const [isListing, setListing] = useState(false);
  async function deleteAll(): Promise<void> {
    await remove(PASTES, await pastesOf(record.id));
    await remove(ASSIGNMENTS, [assignment]);
    replaceAddress('/teach');
  }
  return (
    <Page title={record.title} kind="Assignment">
      <Sending work={record} />
      {questions &&
        (isProblem(questions) ? (
          <p role="alert">{questions.problem}</p>
        ) : (
          <ReportPanel work={record} questions={questions} />
        ))}
      <div className="flex flex-wrap gap-2">
        <button
          type="button"
          className="button"
          aria-expanded={isListing}
          onClick={() => setListing(!isListing)}
        >
          {`${isListing ? 'Hide' : 'Show'} the ${plural(record.items.length, 'question')}`}
        </button>
        <DeleteButton label="Delete assignment" title="Delete this assignment?" onDelete={deleteAll}>
          Its report goes too. Its link will still open, and pasting that into the classroom brings the
          assignment back.
        </DeleteButton>
      </div>
      {isListing && <QuestionList items={record.items} />}
    </Page>
  );
}
