// Plays whole lessons through the real rules, as people who guess and as people who learn.
import { readFileSync } from 'node:fs';
import { readChapters } from '../scripts/course/chapters';
import { outlineOf } from '../scripts/course/outlining';
import { addDays, type Day, daysBetween } from '../src/core/days';
import { groupBy, minBy, range } from '../src/core/lists';
import { type Random, seededRandom } from '../src/core/random';
import { isRefusal } from '../src/core/result';
import { answerMove } from '../src/games/lesson/rules/answering';
import { chooseQuestions, type Request } from '../src/games/lesson/rules/choose';
import { dealLesson } from '../src/games/lesson/rules/deal';
import { dueIn } from '../src/games/lesson/rules/due';
import {
  applyLessonMove,
  isAtChest,
  type Lesson,
  type LessonMove,
  nextGoal,
  questionHere,
} from '../src/games/lesson/rules/lesson';
import { answersInLesson, replayLesson } from '../src/games/lesson/rules/record';
import { type Progress, progressOf } from '../src/learn/course/progress';
import { idForExercise } from '../src/learn/programs/program';
import type { Answered } from '../src/logbook/rules/kind';
import { optionOrder } from '../src/questions/forms/choice/rules';
import { lineOrder } from '../src/questions/forms/order/rules';
import { type Exercise, TOPICS } from '../src/questions/python/exercise';
import { scheduleFrom, variantOf } from '../src/questions/python/schedule';
import { questionOf, wordExercise } from '../src/questions/python/wording';
import type { Attempt } from '../src/questions/rules/attempt';
import type { Question } from '../src/questions/rules/question';
import type { Wording } from '../src/questions/rules/wording';

export const VARIANTS = TOPICS.flatMap(
  (topic) =>
    JSON.parse(readFileSync(`src/questions/python/recorded/topics/${topic}.json`, 'utf8')) as Exercise[],
);
export const BANK = new Map(
  VARIANTS.filter(({ variant }) => !variant).map((exercise) => [exercise.id, exercise]),
);
export const OUTLINE = readChapters().map(outlineOf);

const FAMILIES = groupBy(VARIANTS, ({ id }) => id);
const FIRST_DAY = '2027-01-01';
/** What fits in ten minutes, beside a review. */
const STEPS_A_DAY = 4;

function exerciseOf({ id, variant = 0 }: Pick<Question, 'id' | 'variant'>): Exercise {
  return FAMILIES.get(id)![variant]!;
}

/** Of someone who has done the day's steps, with no help, on every day before this one. */
export function progressOn(day: Day, log: Answered[] = []): Progress {
  const solved = OUTLINE.flatMap(({ steps }) => steps)
    .slice(0, STEPS_A_DAY * daysBetween(FIRST_DAY, day))
    .map((step, at) => ({
      id: idForExercise(step.id),
      title: step.title,
      editedAt: at,
      versions: [],
      hints: 0,
      solvings: [
        { at, day: addDays(FIRST_DAY, Math.floor(at / STEPS_A_DAY)), form: step.do, isHelped: false },
      ],
    }));
  return progressOf(OUTLINE, solved, scheduleFrom(log, day));
}

export type Player = (question: Question, random: Random) => Attempt;

/** What can be pressed, in the order shown, each with its text. Undefined where the answer is typed. */
function offered({ answer }: Question, wording: Wording, random: Random): [Attempt, string][] | undefined {
  const { options, code } = wording;
  const lines = code!.split('\n');
  const seed = random.int(0, 1e9);
  switch (answer.form) {
    case 'true-false':
      return [
        [true, 'True'],
        [false, 'False'],
      ];
    case 'choice':
      return optionOrder(wording, seed).map((index) => [
        index,
        `${options![index]!.text} ${options![index]!.code ?? ''}`,
      ]);
    case 'line':
      return lines.map((line, index) => [index + 1, line]);
    case 'order':
      return lineOrder(answer, seed).map((index) => [index, lines[index]!]);
    default:
      return undefined;
  }
}

/** Where it must type, it tries a number that is in the code, as a lazy pupil would. */
function guesser(pick: (texts: string[], random: Random) => number): Player {
  return (question, random) => {
    const wording = wordExercise(exerciseOf(question));
    const left = offered(question, wording, random);
    if (!left) return random.pick(wording.code!.match(/\d+/g) ?? ['None']);
    const take = (): Attempt =>
      left.splice(
        pick(
          left.map(([, text]) => text),
          random,
        ),
        1,
      )[0]![0];
    return question.answer.form === 'order' ? range(1, left.length).map(take).join('') : take();
  };
}

export const GUESSERS: Record<string, Player> = {
  'At random': guesser((texts, random) => random.int(0, texts.length - 1)),
  'The longest': guesser((texts) => texts.indexOf(minBy(texts, (text) => -text.length)!)),
  'The shortest': guesser((texts) => texts.indexOf(minBy(texts, (text) => text.length)!)),
  ...Object.fromEntries(
    ['first', 'second', 'third', 'fourth'].map((name, place) => [
      `The ${name}`,
      guesser((texts) => Math.min(place, texts.length - 1)),
    ]),
  ),
  'The last': guesser((texts) => texts.length - 1),
};

/** The guardian is answered rightly, since the explanation has just been read. */
export function playLesson(
  request: Request,
  progress: Progress,
  player: Player,
  random: Random,
): Lesson | undefined {
  const { schedule } = progress;
  const questions = chooseQuestions(request, progress, random).map((each) =>
    questionOf(exerciseOf({ id: each.id, variant: variantOf(each, schedule) })),
  );
  if (questions.length === 0) return undefined;
  let lesson = replayLesson(dealLesson(questions, random))!;
  const noon = new Date(`${schedule.today}T12:00`).getTime();
  function nextMove(): LessonMove {
    if (lesson.showing !== 'question')
      return lesson.showing ? { kind: 'close' } : { kind: 'go', to: nextGoal(lesson) };
    const question = questionHere(lesson)!;
    const attempt = isAtChest(lesson) ? question.answer.value : player(question, random);
    return answerMove(lesson, attempt, new Date(noon + 30_000 * lesson.replies.length));
  }
  while (!lesson.outcome) {
    const played = applyLessonMove(lesson, nextMove());
    if (isRefusal(played)) throw new Error(played.refusal);
    lesson = played.state;
  }
  return lesson;
}

export interface DayOfStudy {
  lesson: Lesson;
  /** As the lesson began. */
  due: number;
  fresh: number;
}

/** The course, with a review on each day that has one. The player is made afresh each day, and is told the date. */
export function study(days: number, playerOn: (day: Day) => Player, seed: number): DayOfStudy[] {
  const random = seededRandom(seed);
  const log: Answered[] = [];
  return range(0, days - 1).flatMap((offset) => {
    const day = addDays(FIRST_DAY, offset);
    const progress = progressOn(day, log);
    const lesson = playLesson({}, progress, playerOn(day), random);
    if (!lesson) return [];
    log.push(...answersInLesson(lesson));
    const fresh = lesson.island.stops.filter(
      ({ question }) => !progress.schedule.memories.has(question.id),
    ).length;
    return { lesson, due: dueIn(progress), fresh };
  });
}

/**
 * Forgets by a curve of its own, not the scheduler's: exponentially, back to what it knew at first, with a
 * half-life that grows with each recall and shrinks with each lapse.
 */
export function learner(knowsAtFirst: number, firstHalfLife: number): (day: Day) => Player {
  const memory = new Map<string, { day: Day; halfLife: number }>();
  return (day) => (question, random) => {
    const last = memory.get(question.id);
    const kept = last ? 2 ** (-daysBetween(last.day, day) / last.halfLife) : 0;
    const isRight = random.int(0, 999) < 1000 * (kept + (1 - kept) * knowsAtFirst);
    memory.set(question.id, {
      day,
      halfLife: Math.max(firstHalfLife, (last?.halfLife ?? 0) * (isRight ? 3 : 0.7)),
    });
    return isRight ? question.answer.value : null;
  };
}
