import { MOST_PUPILS } from '../../classroom/rules/code';
import { PACKS } from '../../classroom/rules/records';
import { packWork, type Work, workAddress } from '../../classroom/rules/work';
import { findByName } from '../../classroom/store';
import { localDay } from '../../core/days';
import { appendMove } from '../../core/move-list';
import { seededRandom } from '../../core/random';
import { logbook } from '../../logbook/logbook';
import type { Deal, Entry } from '../../logbook/rules/kind';
import { createRunner, pointTo, type Running } from '../../logbook/runner';
import { freshSeed } from '../../platform/entropy';
import type { Sound } from '../../platform/sound';
import { ask } from '../../questions/asking';
import { fetchExercise } from '../../questions/library';
import { readLog, readWholeLog } from '../../questions/log';
import { type Asked, poserFor } from '../../questions/own/posing';
import { scheduleFrom } from '../../questions/python/schedule';
import { questionOf } from '../../questions/python/wording';
import { dealAttempt, dealNextAttempt, workIn } from './rules/attempt';
import { chooseFromPack, chooseQuestions, type Request } from './rules/choose';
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
import {
  attemptsAt,
  lessonAddress,
  type LessonRecord,
  lessonResult,
  LESSONS,
  replayLesson,
} from './rules/record';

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

function begin(deal: Deal<LessonRecord>): void {
  useLesson.getState().begin(deal);
  location.hash = lessonAddress(deal);
}

export function showLesson(entry: Entry<LessonRecord>): void {
  pointTo(LESSONS, entry);
  location.hash = lessonAddress(entry.record);
}

export async function beginLesson(request: Request, signal: AbortSignal): Promise<void> {
  const random = seededRandom(freshSeed());
  const chosen = chooseQuestions(request, scheduleFrom(await readLog(), localDay(new Date())), random);
  const exercises = await Promise.all(chosen.map(({ id }) => fetchExercise(id)));
  if (signal.aborted || chosen.length === 0) return;
  begin(
    dealLesson(
      exercises.map((exercise) => questionOf(exercise!)),
      random,
      request.mode,
    ),
  );
}

export async function beginStudy(name: string, signal: AbortSignal): Promise<void> {
  const [pack, log] = await Promise.all([findByName(PACKS, name), readWholeLog()]);
  const { items = [], title = '' } = pack?.record ?? {};
  const pose = poserFor(items);
  const chosen = chooseFromPack(items, scheduleFrom(log, localDay(new Date())));
  const questions = (await Promise.all(chosen.map(({ id, item }) => ask(pose(item), id)))).filter(
    (each) => each !== undefined,
  );
  if (signal.aborted) return;
  const random = seededRandom(freshSeed());
  if (questions.length === 0) location.hash = '/study';
  else begin({ ...dealLesson(random.shuffle(questions), random), pack: { name, title } });
}

/** The furthest that anyone of this name has got with an assignment, on this device. */
export async function latestAttempt(work: string, name: string): Promise<Entry<LessonRecord> | undefined> {
  return (await logbook.list(LESSONS, attemptsAt(work))).find(({ record }) => record.work!.name === name);
}

export function beginFirstAttempt({ id, title }: Work, questions: Asked[], name: string): void {
  const pupil = freshSeed() % MOST_PUPILS;
  begin(dealAttempt(questions, { id, title, name, pupil, attempt: 1 }, seededRandom(freshSeed())));
}

export function beginNextAttempt(record: LessonRecord): void {
  begin(dealNextAttempt(record, seededRandom(freshSeed())));
}

/** Back to where the name is asked, since the next to play may be someone else. */
export async function reopenWork(record: LessonRecord): Promise<void> {
  location.hash = workAddress(await packWork(workIn(record)));
}
