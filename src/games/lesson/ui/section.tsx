import { type ReactElement } from 'react';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { describeLeft, describeScore, titleOfLesson, wasStopped } from '../rules/narration';
import { lessonAddress, type LessonRecord, LESSONS, replayLesson } from '../rules/record';
import { HomeworkList } from './HomeworkList';
import { PastCodes } from './PastCodes';

const Review = deferred(() => import('./Review'));

function Results(): ReactElement {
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
      <PastCodes />
    </>
  );
}

export const SECTION: Section<LessonRecord> = {
  kind: LESSONS,
  describe: (record) => ({
    title: (record.pack ?? record.work) ? titleOfLesson(record) : `Learn Python: ${titleOfLesson(record)}`,
    standing: describeLeft(replayLesson(record)!),
    address: lessonAddress(record),
  }),
  Always: HomeworkList,
  Results,
};
