// What a learner knows and what is due, derived from the log of answers alone, so two devices have nothing to disagree on.
import { addDays, type Day, MOST_DAYS_AHEAD } from '../../core/days';
import { groupBy, minBy, range } from '../../core/lists';
import type { Random } from '../../core/random';
import type { Answered } from '../../logbook/rules/kind';
import { bankOf, type QuestionId } from '../rules/question';
import { CATALOGUE } from './catalogue';
import type { Listed } from './exercise';
import { type Memory, memoryOf, newScheduler } from './memory';

export interface Schedule {
  today: Day;
  memories: Map<string, Memory>;
  /** Each question's variants, in the order that they were asked. */
  asked: Map<string, number[]>;
  /** The questions that were met in topics of the learner's own choosing. */
  chosen: Set<string>;
  /** The answers given in placements, in order. */
  placing: Answered[];
  /** On which something was answered, other than a hunt's true or false. */
  days: Set<Day>;
}

/** An answer from the future had a wrong clock. It counts as the earliest, so that it is soon asked again. */
function withBelievableDates(log: readonly Answered[], today: Day): readonly Answered[] {
  const latest = addDays(today, MOST_DAYS_AHEAD);
  const earliest = log.reduce((first, { day }) => (day < first ? day : first), addDays(today, -1));
  return log.map((answer) =>
    answer.day > latest ? { ...answer, day: earliest, at: answer.at - 1e15 } : answer,
  );
}

export function scheduleFrom(log: readonly Answered[], today: Day): Schedule {
  const scheduler = newScheduler();
  // The guardian's second asking comes a minute after the explanation, and shows nothing.
  const answers = withBelievableDates(log, today)
    .filter(({ occasion }) => occasion !== 'again')
    .toSorted(
      (a, b) => a.at - b.at || Number(a.isRight) - Number(b.isRight) || a.question.localeCompare(b.question),
    );
  // A miss in a placement is only something that has not been taught yet.
  const taught = answers.filter(({ occasion, isRight }) => isRight || occasion !== 'placement');
  const memories = new Map<string, Memory>();
  for (const [question, all] of groupBy(taught, (answer) => answer.question))
    memories.set(question, memoryOf(all, scheduler));
  const placing = answers.filter(({ occasion }) => occasion === 'placement');
  const studied = answers.filter(({ question }) => bankOf(question as QuestionId) !== 'statement');
  const asked = new Map(
    [...groupBy(answers, ({ question }) => question)].map(([question, all]) => [
      question,
      all.map(({ variant = 0 }) => variant),
    ]),
  );
  const chosen = new Set(
    answers.filter(({ occasion }) => occasion === 'chosen').map(({ question }) => question),
  );
  return { today, memories, asked, chosen, placing, days: new Set(studied.map(({ day }) => day)) };
}

export function isDue({ memories, today }: Schedule, { id }: { id: string }): boolean {
  const due = memories.get(id)?.due;
  return due !== undefined && due <= today;
}

/** Chapter by chapter, the easiest first, and every trap after all that are not. */
function inCourseOrder(questions: Listed[]): Listed[] {
  const chapters = [...new Set(CATALOGUE.map(({ chapter }) => chapter))];
  return questions.toSorted(
    (a, b) =>
      Number(!a.after) - Number(!b.after) ||
      chapters.indexOf(a.chapter) - chapters.indexOf(b.chapter) ||
      a.level - b.level,
  );
}

/** The whole bank: what is due, then what is new in course order, then the rest, with today's last. */
export function rankQuestions(schedule: Schedule, random: Random): Listed[] {
  const shuffled = random.shuffle(CATALOGUE);
  return rankAround(
    inCourseOrder(shuffled.filter(({ id }) => !schedule.memories.has(id))),
    shuffled,
    schedule,
  );
}

/** One that has never been asked, or else the one that was asked longest ago. */
export function variantOf({ id, variants = 0 }: Listed, { asked }: Schedule): number {
  return minBy(range(0, variants), (variant) => asked.get(id)?.lastIndexOf(variant) ?? -1)!;
}

/** Of those that have been met, the due go before the fresh, and the rest after. */
export function rankAround<T extends { id: string }>(fresh: T[], all: T[], schedule: Schedule): T[] {
  const { memories, today } = schedule;
  const urgency = ({ id }: T): string =>
    `${Number(memories.get(id)!.lastMet >= today)} ${memories.get(id)!.due}`;
  const met = all
    .filter(({ id }) => memories.has(id))
    .toSorted((a, b) => urgency(a).localeCompare(urgency(b)));
  return [
    ...met.filter((each) => isDue(schedule, each)),
    ...fresh,
    ...met.filter((each) => !isDue(schedule, each)),
  ];
}
