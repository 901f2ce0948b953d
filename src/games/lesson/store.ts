import { appendMove } from '../../core/move-list';
import { seededRandom } from '../../core/random';
import type { Deal, Entry } from '../../logbook/rules/kind';
import { createRunner, pointTo, type Running } from '../../logbook/runner';
import { freshSeed } from '../../platform/entropy';
import type { Sound } from '../../platform/sound';
import { fetchExercise } from '../../questions/library';
import { questionOf } from '../../questions/python/wording';
import { readPythonSchedule } from '../../questions/scheduling';
import { chooseQuestions, type Request } from './rules/choose';
import { dealLesson } from './rules/deal';
import {
  applyLessonMove,
  type Lesson,
  type LessonEvent,
  type LessonMove,
  type LessonRefusal,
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

export const useLesson = createRunner<LessonRecord, Lesson, LessonMove, LessonEvent, LessonRefusal>({
  kind: LESSONS,
  replay: replayLesson,
  apply: applyLessonMove,
  write: (record, move, lesson) => ({
    ...record,
    moves: appendMove(record.moves, makeLessonMove(move, record.size)),
    result: lessonResult(lesson),
  }),
  narrate: narrateLesson,
  explain: ({ refusal }) => LESSON_REFUSALS[refusal],
  soundOf,
});

export function playLesson(move: LessonMove): void {
  useLesson.getState().play(move);
}

export function startLessonFrom(deal: Deal<LessonRecord>): void {
  useLesson.getState().begin(deal);
  location.hash = lessonAddress(deal);
}

export function showLesson(entry: Entry<LessonRecord>): void {
  pointTo(LESSONS, entry);
  location.hash = lessonAddress(entry.record);
}

export async function beginLesson(request: Request, signal: AbortSignal): Promise<void> {
  const random = seededRandom(freshSeed());
  const chosen = chooseQuestions(request, await readPythonSchedule(), random);
  const exercises = await Promise.all(chosen.map(({ id }) => fetchExercise(id)));
  if (signal.aborted || chosen.length === 0) return;
  startLessonFrom(
    dealLesson(
      exercises.map((exercise) => questionOf(exercise!)),
      random,
      request.mode,
    ),
  );
}
