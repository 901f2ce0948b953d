import { plural } from '../../../core/words';
import { squareName } from '../../../island/rules/grid';
import {
  type Lesson,
  type LessonEvent,
  type LessonRefusal,
  owed,
  questionsLeft,
  stopsLeft,
  suspectsIn,
} from './lesson';
import { type LessonRecord, lessonResult } from './record';

export function describeScore({ right, asked }: { right: number; asked: number }): string {
  return `${right} of ${asked} right first time`;
}

export function describeLeft(lesson: Lesson): string {
  const left = questionsLeft(lesson);
  return left > 0 ? `${left} to go` : 'the chest to open';
}

export function describeStanding(lesson: Lesson): string {
  const { size, treasure } = lesson.island;
  if (lesson.outcome)
    return `${lesson.outcome === 'won' ? 'The chest is open' : 'You left the island'}: ${describeScore(lessonResult(lesson)!)}.`;
  if (lesson.replies.length === 0)
    return 'Every snake holds a question, and the chest opens when all are done. Choose any in sight.';
  if (stopsLeft(lesson).length > 0)
    return `The fog draws back. ${plural(suspectsIn(lesson).length, 'square')} can still hide the treasure.`;
  const [where, missed] = [squareName(treasure, size), owed(lesson).length];
  return missed > 0
    ? `The chest is at ${where}, and its guardian has ${plural(missed, 'question')} to ask you again.`
    : `The chest is at ${where}. Go and open it!`;
}

export function narrateLesson([event]: LessonEvent[], lesson: Lesson): string {
  return event?.kind === 'explained' || event?.kind === 'ended' ? describeStanding(lesson) : '';
}

export const LESSON_REFUSALS: Record<LessonRefusal['refusal'], string> = {
  over: 'This lesson is over.',
  fog: 'You cannot see that far yet. Each answer lifts some fog.',
  busy: 'A question is open.',
  'no-question': 'No question is open.',
};

export function titleOfLesson({ mode, pack, work }: LessonRecord): string {
  if (work) return `${work.title}: ${work.name}${work.attempt > 1 ? `, attempt ${work.attempt}` : ''}`;
  if (pack) return pack.title;
  return mode
    ? {
        topics: 'Chosen topics',
        chapter: 'A chapter’s questions',
        missed: 'Missed questions',
        placement: 'Placement',
      }[mode]
    : 'Review';
}

/** It is finished once every question has its answer, with or without the guardian. */
export function wasStopped({ result, stops }: LessonRecord): boolean {
  return result?.outcome === 'gave-up' && result.asked < stops.length;
}
