import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { TOPIC_NAMES, TOPICS } from '../../../questions/python/exercise';
import type { Schedule } from '../../../questions/python/schedule';
import { openDetour } from '../../../ui/Detours';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { describeScore } from '../rules/narration';
import { dueIn } from '../rules/progress';
import type { LessonInPlay } from '../store';
import Review from './Review';
import { StartButton } from './StartButton';
import { useSchedule } from './useSchedule';

function describePlacement({ skipped }: Schedule): string {
  const first = TOPIC_NAMES[TOPICS.find((topic) => !skipped.includes(topic))!];
  return skipped.length > 0
    ? `Your lessons will start at ${first}, and leave ${plural(skipped.length, 'topic')} that you know until last.`
    : `Your lessons will start at the beginning, with ${first}.`;
}

export function Ending({ game: { record, state: lesson } }: { game: LessonInPlay }): ReactElement {
  const panel = useFocusOnShow<HTMLElement>();
  const schedule = useSchedule();
  const outlook =
    schedule &&
    (record.mode === 'placement'
      ? describePlacement(schedule)
      : `${plural(dueIn(schedule, 1), 'question')} to review by tomorrow.`);
  return (
    <section
      ref={panel}
      aria-label="Result"
      className="card flex animate-appear flex-col gap-1 px-2.5 py-2 tall:gap-3 tall:p-4 roomy:gap-4 roomy:p-5"
    >
      <h2 tabIndex={-1} data-focus className="text-2xl leading-tight text-accent roomy:text-3xl">
        {lesson.outcome === 'won' ? 'The chest is yours!' : 'Lesson stopped'}
      </h2>
      <p className="font-serif text-lg leading-tight font-bold">{describeScore(record.result!)}</p>
      <p className="min-h-[1lh] text-sm leading-tight tall:text-base roomy:text-base">{outlook}</p>
      <div className="flex flex-wrap gap-1">
        <StartButton request={{}} className="button-primary grow px-1">
          Next lesson
        </StartButton>
        <button
          type="button"
          className="button px-2"
          disabled={lesson.replies.length === 0}
          onClick={() => openDetour((close) => <Review lesson={lesson} onClose={close} />)}
        >
          Review
        </button>
        <a href="#/learn" className="button px-2">
          Course
        </a>
      </div>
    </section>
  );
}
