// The lessons that go with the course: its reviews, its placement, and practice.
import { type Day, localDay } from '../../core/days';
import { seededRandom } from '../../core/random';
import type { Progress } from '../../learn/course/progress';
import { readProgress } from '../../learn/standing';
import { Reader } from '../../logbook/reader';
import type { Entry } from '../../logbook/rules/kind';
import { listAt } from '../../logbook/rules/lists';
import { freshSeed } from '../../platform/entropy';
import { fetchExercise } from '../../questions/library';
import { variantOf } from '../../questions/python/schedule';
import { questionOf } from '../../questions/python/wording';
import { chooseQuestions, type Request } from './rules/choose';
import { dealLesson } from './rules/deal';
import { type LessonRecord, LESSONS } from './rules/record';
import { goOn, showLesson, startLessonFrom, stopLessons } from './store';

export interface Today {
  progress: Progress;
  /** The latest first. */
  unfinished: Entry<LessonRecord>[];
  /** A review or a placement has been finished today. */
  isReviewed: boolean;
  /** How many questions a review would ask. */
  toReview: number;
}

/** More than anyone finishes in a day. */
const LOOKED_AT = 50;

async function readUnfinished(reader = new Reader()): Promise<Today['unfinished']> {
  const here = await reader.list(LESSONS, listAt('learn'), LOOKED_AT);
  return here.filter(({ record }) => LESSONS.file(record).stage === 'open');
}

export async function readToday(reader = new Reader(), today: Day = localDay(new Date())): Promise<Today> {
  const [progress, unfinished, done] = await Promise.all([
    readProgress(reader, today),
    readUnfinished(reader),
    reader.list(LESSONS, 'done', LOOKED_AT),
  ]);
  const isToday = (moment: number): boolean => localDay(new Date(moment)) === today;
  return {
    progress,
    unfinished,
    isReviewed: done.some(
      ({ record: { mode, pack, work, playedAt } }) =>
        (mode === undefined || mode === 'placement') && !(pack ?? work) && isToday(playedAt),
    ),
    toReview: chooseQuestions({}, progress, seededRandom(0)).length,
  };
}

export function resumeLesson([latest, ...earlier]: Today['unfinished']): void {
  stopLessons(earlier);
  showLesson(latest!);
}

export async function beginLesson(request: Request, signal: AbortSignal): Promise<void> {
  const random = seededRandom(freshSeed());
  const [progress, unfinished] = await Promise.all([readProgress(), readUnfinished()]);
  const exercises = await Promise.all(
    chooseQuestions(request, progress, random).map((each) =>
      fetchExercise(each.id, variantOf(each, progress.schedule)),
    ),
  );
  if (signal.aborted || exercises.length === 0) return;
  stopLessons(unfinished);
  startLessonFrom(
    dealLesson(
      exercises.map((each) => questionOf(each!)),
      random,
      request.mode,
    ),
  );
  goOn();
}
