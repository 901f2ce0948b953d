import { appendMove } from '../../core/move-list';
import { isRefusal } from '../../core/result';
import { logbook } from '../../logbook/logbook';
import type { Deal, Entry } from '../../logbook/rules/kind';
import { createRunner, pointTo, type Running } from '../../logbook/runner';
import type { Sound } from '../../platform/sound';
import {
  applyLessonMove,
  type Lesson,
  type LessonEvent,
  type LessonMove,
  type LessonRefusal,
  nextGoal,
} from './rules/lesson';
import { LESSON_REFUSALS, narrateLesson } from './rules/narration';
import { makeLessonMove } from './rules/notation';
import { lessonAddress, type LessonRecord, lessonResult, LESSONS, replayLesson } from './rules/record';

export type LessonInPlay = Running<LessonRecord, Lesson>;

function soundOf([event]: LessonEvent[], { replies, outcome }: Lesson): Sound | undefined {
  if (event?.kind === 'answered') return replies.at(-1)!.verdict === 'right' ? 'right' : 'wrong';
  if (outcome) return outcome === 'won' ? 'won' : undefined;
  return event?.kind === 'explained' ? undefined : 'step';
}

const STOP: LessonMove = { kind: 'give-up' };

function withMove(record: LessonRecord, move: LessonMove, lesson: Lesson): LessonRecord {
  return {
    ...record,
    moves: appendMove(record.moves, makeLessonMove(move, record.size)),
    result: lessonResult(lesson),
  };
}

export const useLesson = createRunner<LessonRecord, Lesson, LessonMove, LessonEvent, LessonRefusal>({
  kind: LESSONS,
  replay: replayLesson,
  apply: applyLessonMove,
  write: withMove,
  narrate: narrateLesson,
  explain: ({ refusal }) => LESSON_REFUSALS[refusal],
  soundOf,
});

export function playLesson(move: LessonMove): void {
  useLesson.getState().play(move);
}

/** To the next question, or the chest, with no walking. */
export function goOn(): void {
  const lessonNow = (): Lesson | undefined => useLesson.getState().game?.state;
  if (lessonNow()?.showing === 'explanation') playLesson({ kind: 'close' });
  const lesson = lessonNow();
  if (lesson && !lesson.showing && !lesson.outcome) playLesson({ kind: 'go', to: nextGoal(lesson) });
}

/** So that they do not pile up. Their answers are kept. */
export function stopLessons(entries: Entry<LessonRecord>[]): void {
  for (const { key, record } of entries) {
    const stopped = applyLessonMove(replayLesson(record)!, STOP);
    if (!isRefusal(stopped)) logbook.save(LESSONS, { key, record: withMove(record, STOP, stopped.state) });
  }
}

export function startLessonFrom(deal: Deal<LessonRecord>): void {
  useLesson.getState().begin(deal);
  location.hash = lessonAddress(deal);
}

export function showLesson(entry: Entry<LessonRecord>): void {
  pointTo(LESSONS, entry);
  location.hash = lessonAddress(entry.record);
}
