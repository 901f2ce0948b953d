import type { ReactElement } from 'react';
import { LinkButton } from '../../../ui/Button';
import { deferred } from '../../../ui/deferred';
import { ResultCard } from '../../../ui/ResultCard';
import { ReviewButton } from '../../../ui/ReviewButton';
import { describeScore, wasStopped } from '../rules/narration';
import { homeworkAddress } from '../rules/record';
import { type LessonInPlay } from '../store';
import Review from './Review';
import { StartButton } from './StartButton';

const HandIn = deferred(() => import('./HandIn'));
const Onward = deferred(() => import('./Onward'));

export function Ending({ game }: { game: LessonInPlay }): ReactElement {
  const { record, state: lesson } = game;
  const { pack, work } = record;
  const review = (
    <ReviewButton
      label="Answers"
      disabled={lesson.replies.length === 0}
      draw={(close) => <Review lesson={lesson} onClose={close} />}
    />
  );
  return (
    <ResultCard
      title={
        lesson.outcome === 'won' ? 'The chest is yours!' : wasStopped(record) ? 'Lesson stopped' : 'Finished!'
      }
      figures={describeScore(record.result!)}
    >
      {(work ?? pack) ? (
        <p className="text-sm leading-tight tall:text-base roomy:text-base">
          {work?.homework
            ? 'Your answers are kept, and go in with the rest of the homework.'
            : work
              ? 'Not handed in yet: paste this code where your teacher asked.'
              : 'What you missed comes back tomorrow, and the rest when it is due.'}
        </p>
      ) : (
        <Onward record={record}>{review}</Onward>
      )}
      {work?.homework ? (
        <div className="flex flex-wrap gap-1">
          <LinkButton to={homeworkAddress(work.homework)} primary className="grow">
            Back to the homework
          </LinkButton>
          {review}
        </div>
      ) : (
        work && <HandIn game={game}>{review}</HandIn>
      )}
      {pack && (
        <div className="flex flex-wrap gap-1">
          <StartButton
            start={async (signal) => (await import('../study')).beginStudy(pack.id, signal)}
            primary
            className="grow px-1"
          >
            Next lesson
          </StartButton>
          {review}
          <LinkButton to="/study" className="px-2">
            Packs
          </LinkButton>
        </div>
      )}
    </ResultCard>
  );
}
