import * as v from 'valibot';
import { Count } from '../../../core/fields';
import { beginsMoves, replayMoves } from '../../../core/move-list';
import { parseSquare } from '../../../island/rules/grid';
import { type Answered, type Deal, type Kind, recordFields } from '../../../logbook/rules/kind';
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

export const MOST_QUESTIONS = 20;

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
  size: v.picklist([5, 7]),
  treasure: Text,
  stops: v.pipe(
    v.array(
      v.object({
        at: Text,
        id: v.pipe(v.string(), v.regex(/^(statement|snippet|exercise):\d{1,6}$/)),
        answer: AnswerSchema,
      }),
    ),
    v.minLength(1),
    v.maxLength(MOST_QUESTIONS),
  ),
  moves: v.string(),
  result: v.optional(v.object({ outcome: v.picklist(['won', 'gave-up']), right: Count, asked: Count })),
});

export type LessonRecord = v.InferOutput<typeof Fields>;

export function stopFor(at: string, { id, answer }: Question): LessonRecord['stops'][number] {
  return { at, id, answer: v.parse(AnswerSchema, answer) };
}

function islandOf({ size, treasure, stops, mode }: Deal<LessonRecord>): LessonIsland | undefined {
  const names = [treasure, ...stops.map(({ at }) => at)];
  const squares = names.flatMap((name) => parseSquare(name, size) ?? []);
  if (
    new Set(names).size !== squares.length ||
    new Set(stops.map(({ id }) => id)).size !== stops.length ||
    squares.length !== names.length
  )
    return undefined;
  return {
    size,
    isPlacement: mode === 'placement',
    treasure: squares[0]!,
    stops: stops.map(({ id, answer }, index) => ({
      at: squares[index + 1]!,
      question: { id: id as QuestionId, answer },
    })),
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

export const IN_CLASS = 'lesson';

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
  file: ({ moves, result }) => ({
    place: IN_CLASS,
    stage: result ? 'done' : moves === '' ? 'dealt' : 'open',
  }),
  answers: (record) => {
    const lesson = replayLesson(record);
    return lesson ? answersInLesson(lesson) : [];
  },
};
