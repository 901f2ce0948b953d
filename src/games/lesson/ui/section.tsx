import type { ReactElement } from 'react';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { describeLeft, describeScore, titleOfLesson } from '../rules/narration';
import { type LessonRecord, LESSONS, replayLesson } from '../rules/record';

const Review = deferred(() => import('./Review'));

function Results(): ReactElement {
  return (
    <PastGames
      title="Past lessons"
      kind={LESSONS}
      describe={(record) => ({
        result: describeScore(record.result!),
        detail: titleOfLesson(record) + (record.result!.outcome === 'won' ? '' : ', stopped'),
      })}
      action="Review"
      canOpen={(record) => Boolean(replayLesson(record)?.replies.length)}
      onOpen={(record) => openDetour((close) => <Review lesson={replayLesson(record)!} onClose={close} />)}
    />
  );
}

export const SECTION: Section<LessonRecord> = {
  kind: LESSONS,
  invitation: 'No lesson finished yet. Ten questions of Python take about five minutes.',
  describe: (record) => ({
    title: `Learn Python: ${titleOfLesson(record)}`,
    standing: describeLeft(replayLesson(record)!),
    address: '/learn?lesson',
  }),
  Results,
};
