import { minBy } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Item } from '../../../questions/own/item';
import { idsOf } from '../../../questions/own/posing';
import { CATALOGUE } from '../../../questions/python/catalogue';
import type { Listed, Topic } from '../../../questions/python/exercise';
import { BASICS, isDue, rankAround, rankQuestions, type Schedule } from '../../../questions/python/schedule';
import type { QuestionId } from '../../../questions/rules/question';

export const TODAYS_COUNT = 10;
export const MOST_CHOSEN = 20;

export type Request =
  | { mode?: undefined }
  | { mode: 'topics'; topics: Topic[]; count: number }
  | { mode: 'missed' | 'placement' };

/**
 * A coin answers these half the time, so they make up no more than this share while there are others. Those that
 * are due may take more, but not all: the hunt asks nothing else, and its backlog would crowd out the course.
 */
const TRUE_FALSE_SHARE = { due: 0.5, other: 0.2 };

function firstOf(ranked: Listed[], count: number, schedule: Schedule): Listed[] {
  const spare = ranked
    .filter(({ form }) => form === 'true-false')
    .filter((each, place) => place + 1 > count * TRUE_FALSE_SHARE[isDue(schedule, each) ? 'due' : 'other']);
  return [...ranked.filter((each) => !spare.includes(each)), ...spare].slice(0, count);
}

/** The first of each topic, then the second of each, and so on. */
function inTurn(ranked: Listed[], topics: Topic[]): Listed[] {
  const queues = topics.map((topic) => ranked.filter((each) => each.topic === topic));
  return ranked.flatMap((_, place) => queues.flatMap((queue) => queue[place] ?? []));
}

export function missedIn({ memories }: Schedule): Listed[] {
  return CATALOGUE.filter(({ id }) => memories.get(id)?.isMissed);
}

export function chooseQuestions(request: Request, schedule: Schedule, random: Random): Listed[] {
  const ranked = rankQuestions(schedule, random);
  switch (request.mode) {
    case undefined:
      return firstOf(ranked, TODAYS_COUNT, schedule);
    case 'topics':
      return firstOf(inTurn(ranked, request.topics), request.count, schedule);
    case 'missed':
      return random.shuffle(missedIn(schedule)).slice(0, TODAYS_COUNT);
    case 'placement':
      // Typed answers, since a lucky guess would skip a whole topic.
      return BASICS.map((topic) =>
        minBy(
          ranked.filter((each) => each.topic === topic && each.form === 'typed'),
          ({ id, level }) => Math.abs(level - 2) + 3 * Number(schedule.memories.has(id)),
        )!,
      );
  }
}

/** What is due, then what is new in the pack's own order. */
export function chooseFromPack(items: Item[], schedule: Schedule): { id: QuestionId; item: Item }[] {
  const all = [...new Map(idsOf(items).map((id, place) => [id, { id, item: items[place]! }])).values()];
  const fresh = all.filter(({ id }) => !schedule.memories.has(id));
  return rankAround(fresh, all, schedule).slice(0, TODAYS_COUNT);
}
