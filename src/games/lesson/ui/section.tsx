import { type ReactElement, useState } from 'react';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { CopyBox } from '../../../ui/CopyBox';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { Dialog } from '../../../ui/Dialog';
import { codeFor } from '../rules/attempt';
import { describeLeft, describeScore, titleOfLesson, wasStopped } from '../rules/narration';
import { HANDED_IN, lessonAddress, type LessonRecord, LESSONS, replayLesson } from '../rules/record';

const Review = deferred(() => import('./Review'));

function Results(): ReactElement {
  const [shown, setShown] = useState<LessonRecord>();
  const hasCodes = useLogbook(null, async (reader) => (await reader.list(LESSONS, HANDED_IN, 1)).length > 0);
  const describe = (record: LessonRecord): { result: string; detail: string } => ({
    result: describeScore(record.result!),
    detail: titleOfLesson(record) + (wasStopped(record) ? ', stopped' : ''),
  });
  return (
    <>
      <PastGames
        title="Past lessons"
        kind={LESSONS}
        describe={describe}
        action="Review"
        canOpen={(record) => Boolean(replayLesson(record)?.replies.length)}
        onOpen={(record) => openDetour((close) => <Review lesson={replayLesson(record)!} onClose={close} />)}
      />
      {hasCodes && (
        <PastGames
          title="Codes to hand in"
          kind={LESSONS}
          list={HANDED_IN}
          describe={(record) => ({ result: titleOfLesson(record), detail: describeScore(record.result!) })}
          action="Show code"
          canOpen={(record) => replayLesson(record) !== undefined}
          onOpen={setShown}
        />
      )}
      {shown && (
        <Dialog title={titleOfLesson(shown)} onDismiss={() => setShown(undefined)}>
          <CopyBox
            text={codeFor(shown, replayLesson(shown)!)}
            label="Your code"
            action="Copy code"
            rows={3}
          />
        </Dialog>
      )}
    </>
  );
}

export const SECTION: Section<LessonRecord> = {
  kind: LESSONS,
  invitation: 'No review finished yet. The course teaches Python from the start, in ten minutes a day.',
  describe: (record) => ({
    title: (record.pack ?? record.work) ? titleOfLesson(record) : `Learn Python: ${titleOfLesson(record)}`,
    standing: describeLeft(replayLesson(record)!),
    address: lessonAddress(record),
  }),
  Results,
};
