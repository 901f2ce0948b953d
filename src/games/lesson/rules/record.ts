import * as v from 'valibot';
import { MOST_SET, Title } from '../../../classroom/rules/work';
import { Count, GameId } from '../../../core/fields';
import { range } from '../../../core/lists';
import { beginsMoves, replayMoves } from '../../../core/move-list';
import { parseSquare } from '../../../island/rules/grid';
import { type Answered, type Deal, type Kind, type Listing, recordFields } from '../../../logbook/rules/kind';
import { BankId, type Own, OwnSchema } from '../../../questions/own/item';
import { askOwn } from '../../../questions/own/posing';
import type { Question, QuestionId } from '../../../questions/rules/question';
import {
  applyLessonMove,
  askedIn,
  type Lesson,
  type LessonIsland,
  rightFirstTime,
  startLesson,
} from './lesson';
import { parseLessonMove } from './notation';

const VERSION = 1;

const Text = v.pipe(v.string(), v.maxLength(200));

const AnswerSchema = v.variant('form', [
  v.object({ form: v.literal('true-false'), value: v.boolean() }),
  v.object({ form: v.literal('text'), value: Text, countsSpaces: v.optional(v.literal(true)) }),
  v.object({ form: v.literal('choice'), value: Count }),
  v.object({ form: v.literal('line'), value: Count }),
  v.object({ form: v.literal('order'), value: Text, others: v.array(Text) }),
]);

const Fields = v.object({
  ...recordFields('lesson', VERSION),
  /** Absent for the schedule's own choice. */
  mode: v.optional(v.picklist(['topics', 'missed', 'placement'])),
  /** The pack that is being studied. */
  pack: v.optional(v.object({ name: Text, title: Title })),
  /** The assignment, whose attempt this is, and each stop's place among its questions. */
  work: v.optional(
    v.object({ id: GameId, title: Title, name: Text, pupil: Count, attempt: Count, order: v.array(Count) }),
  ),
  size: v.picklist([5, 7, 9]),
  treasure: Text,
  stops: v.pipe(
    v.array(
      v.union([
        v.object({ at: Text, id: BankId, answer: AnswerSchema }),
        v.object({ at: Text, id: v.pipe(v.string(), v.regex(/^own:[0-9a-z]{1,14}$/)), own: OwnSchema }),
      ]),
    ),
    v.minLength(1),
    v.maxLength(MOST_SET),
  ),
  moves: v.string(),
  result: v.optional(v.object({ outcome: v.picklist(['won', 'gave-up']), right: Count, asked: Count })),
});

export type LessonRecord = v.InferOutput<typeof Fields>;

type StopRecord = LessonRecord['stops'][number];

/** A question that no bank has is kept whole, so that the lesson outlives its pack and its link. */
export type Dealt = Question & { own?: Own };

export function stopFor(at: string, { id, answer, own }: Dealt): StopRecord {
  return own ? { at, id, own } : { at, id, answer: v.parse(AnswerSchema, answer) };
}

export function questionAt(stop: StopRecord): Dealt {
  const id = stop.id as QuestionId;
  return 'own' in stop ? askOwn(stop.own, id) : { id, answer: stop.answer };
}

function islandOf({ size, treasure, stops, mode, work }: Deal<LessonRecord>): LessonIsland | undefined {
  const names = [treasure, ...stops.map(({ at }) => at)];
  const squares = names.flatMap((name) => parseSquare(name, size) ?? []);
  if (
    new Set(names).size !== squares.length ||
    new Set(stops.map(({ id }) => id)).size !== stops.length ||
    squares.length !== names.length ||
    (work && String(work.order.toSorted((a, b) => a - b)) !== String(range(0, stops.length - 1)))
  )
    return undefined;
  return {
    size,
    isPlacement: mode === 'placement',
    treasure: squares[0]!,
    stops: stops.map((stop, index) => ({ at: squares[index + 1]!, question: questionAt(stop) })),
  };
}

/** Undefined if the record breaks the rules. */
export function replayLesson(record: Deal<LessonRecord>): Lesson | undefined {
  const island = islandOf(record);
  const lesson =
    island &&
    replayMoves(
      startLesson(island),
      record.moves,
      (word) => parseLessonMove(word, record.size),
      applyLessonMove,
    )?.at(-1);
  return lesson?.outcome === (record.result?.outcome ?? null) ? lesson : undefined;
}

export function lessonResult(lesson: Lesson): LessonRecord['result'] {
  return lesson.outcome
    ? { outcome: lesson.outcome, right: rightFirstTime(lesson), asked: askedIn(lesson) }
    : undefined;
}

export function answersInLesson({ replies, island }: Lesson): Answered[] {
  return replies.map(({ question, at, verdict, isAgain }) => ({
    question: question.id,
    at,
    isRight: verdict === 'right',
    occasion: isAgain ? 'again' : island.isPlacement ? 'placement' : undefined,
  }));
}

/** Each is also the path of the page that plays it. */
export type LessonPlace = 'learn' | 'study' | 'work';

export function placeOfLesson({ pack, work }: Deal<LessonRecord>): LessonPlace {
  return work ? 'work' : pack ? 'study' : 'learn';
}

export function lessonAddress(record: Deal<LessonRecord>): string {
  return `/${placeOfLesson(record)}?lesson`;
}

export const HANDED_IN = 'with a code';

export function attemptsAt(work: string): string {
  return `attempts at ${work}`;
}

export const LESSONS: Kind<LessonRecord> = {
  name: 'lesson',
  version: VERSION,
  schema: v.pipe(
    Fields,
    v.check((record) => record.result !== undefined || replayLesson(record) !== undefined),
  ),
  begins: (first, second) =>
    JSON.stringify(first.stops) === JSON.stringify(second.stops) &&
    (first.result ? first.moves === second.moves : beginsMoves(first.moves, second.moves)),
  file: (record) => {
    const { moves, result, work, playedAt } = record;
    const lists: Listing[] = work ? [[attemptsAt(work.id), -work.attempt, -playedAt]] : [];
    if (work && result) lists.push([HANDED_IN, -playedAt]);
    return { place: placeOfLesson(record), stage: result ? 'done' : moves === '' ? 'dealt' : 'open', lists };
  },
  answers: (record) => {
    const lesson = replayLesson(record);
    return lesson ? answersInLesson(lesson) : [];
  },
};
