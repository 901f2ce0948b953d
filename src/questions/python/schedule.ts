// What a learner knows and what is due, derived from the log of answers alone, so two devices have nothing to disagree on.
import { addDays, type Day } from '../../core/days';
import { groupBy, minBy, range } from '../../core/lists';
import type { Random } from '../../core/random';
import type { Answered } from '../../logbook/rules/kind';
import { CATALOGUE, listingOf } from './catalogue';
import { type Level, type Listed, type Topic, TOPICS } from './exercise';
import { type Memory, memoryOf, newScheduler } from './memory';

export interface Schedule {
  today: Day;
  memories: Map<string, Memory>;
  level: Level;
  /** Those that a placement showed to be known. Their new questions come last. */
  skipped: Topic[];
}

/** The topics that a placement asks about. */
export const BASICS = TOPICS.slice(0, 10);

const ANSWERS_THAT_SET_LEVEL = 12;

/** A first pass through the course takes so many of each topic, and a second takes the rest. */
export const FIRST_PASS = 12;

/** Each right answer climbs a little and each miss drops further, which settles near three right in four. */
function levelAfter(answers: Answered[]): Level {
  const skill = answers
    .slice(-ANSWERS_THAT_SET_LEVEL)
    .reduce((level, { isRight }) => Math.max(0, level + (isRight ? 1 : -2)), 0);
  return skill >= 8 ? 3 : skill >= 3 ? 2 : 1;
}

/** Those answered rightly before the second miss. */
function skippedAfter(answers: Answered[]): Topic[] {
  const placing = answers.filter(({ occasion }) => occasion === 'placement');
  const known = new Map(placing.map(({ question, isRight }) => [listingOf(question)?.topic, isRight]));
  const [, secondMiss] = BASICS.filter((topic) => !known.get(topic));
  return BASICS.slice(0, secondMiss && BASICS.indexOf(secondMiss)).filter((topic) => known.get(topic));
}

/** Someone in a time zone to the east can be this many dates ahead. */
const MOST_DAYS_AHEAD = 2;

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
  return { today, memories, level: levelAfter(answers), skipped: skippedAfter(answers) };
}

export function isDue({ memories, today }: Schedule, { id }: { id: string }): boolean {
  const due = memories.get(id)?.due;
  return due !== undefined && due <= today;
}

/** A topic starts easy whatever the learner's level, and rises to that level. Its forms take turns. */
function newInTopic(
  schedule: Schedule,
  topic: Topic,
  shuffled: Listed[],
): { listed: Listed; pass: number }[] {
  const all = shuffled.filter((each) => each.topic === topic);
  const left = all.filter(({ id }) => !schedule.memories.has(id));
  const isSkipped = schedule.skipped.includes(topic);
  return range(all.length - left.length, all.length - 1).map((met) => {
    const wanted = Math.min(schedule.level, isSkipped ? 3 : 1 + Math.floor(met / 4));
    const taken = groupBy(
      all.filter((each) => !left.includes(each)),
      ({ form }) => form,
    );
    const listed = minBy(
      left,
      ({ level, form }) => Math.abs(level - wanted + 0.1) + 0.6 * (taken.get(form)?.length ?? 0),
    )!;
    left.splice(left.indexOf(listed), 1);
    return { listed, pass: isSkipped ? 2 : Number(met >= FIRST_PASS) };
  });
}

/** The whole bank: what is due, then what is new in course order, then the rest, with today's last. */
export function rankQuestions(schedule: Schedule, random: Random): Listed[] {
  const shuffled = random.shuffle(CATALOGUE);
  const fresh = TOPICS.flatMap((topic) => newInTopic(schedule, topic, shuffled)).toSorted(
    (a, b) => a.pass - b.pass,
  );
  return rankAround(
    fresh.map(({ listed }) => listed),
    shuffled,
    schedule,
  );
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
