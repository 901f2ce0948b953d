import { groupBy, minBy, range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { askableBy, type Progress } from '../../../learn/course/progress';
import type { Item } from '../../../questions/own/item';
import { idsOf } from '../../../questions/own/posing';
import { CATALOGUE, listingOf } from '../../../questions/python/catalogue';
import type { Listed, Topic } from '../../../questions/python/exercise';
import { isDue, rankAround, rankQuestions, type Schedule } from '../../../questions/python/schedule';
import type { QuestionId } from '../../../questions/rules/question';
import type { LessonRecord } from './record';

export const USUAL_COUNT = 10;
export const MOST_CHOSEN = 20;
/** A review takes about four of the day's ten minutes. */
const REVIEW = { most: 10, fewest: 3 };
const MOST_FRESH = 4;
const BACKLOG = 12;

export type Request =
  | { mode?: undefined }
  | { mode: 'topics'; topics: Topic[]; count: number }
  | { mode: 'chapter'; chapter: string }
  | { mode: 'missed' | 'placement' };

/**
 * A coin answers these half the time, so they make up no more than this share while there are others. Those that
 * are due may take more, but not all: the hunt asks nothing else, and its backlog would crowd out the course.
 */
const TRUE_FALSE_SHARE = { due: 0.4, other: 0.2 };

function spareAmong(ranked: Listed[], count: number, schedule: Schedule): Listed[] {
  return ranked
    .filter(({ form }) => form === 'true-false')
    .filter((each, place) => place + 1 > count * TRUE_FALSE_SHARE[isDue(schedule, each) ? 'due' : 'other']);
}

function firstOf(ranked: Listed[], count: number, schedule: Schedule): Listed[] {
  const spare = spareAmong(ranked, count, schedule);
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

/** Each is from whichever chapter has had fewest asked, so that the latest comes first. Its forms take turns. */
function freshest(open: Listed[], { memories }: Schedule, count: number): Listed[] {
  const taken = open.filter(({ id }) => memories.has(id));
  let left = open.filter(({ id }) => !memories.has(id));
  return range(1, Math.min(count, left.length)).map(() => {
    const had = groupBy(taken, ({ chapter }) => chapter);
    const next = minBy(left, ({ chapter, form, level, after, variants }) => {
      const others = had.get(chapter) ?? [];
      const alike = others.filter((each) => each.form === form).length;
      return (
        2 * others.length +
        alike +
        level +
        (after ? 0 : 2) +
        (variants ? 0 : 2) +
        (form === 'true-false' ? 2 : 0)
      );
    })!;
    taken.push(next);
    left = left.filter((each) => each !== next);
    return next;
  });
}

/** What is due, and then what is new, of all that has been taught. None, if nothing is due and there is little else. */
function review(ranked: Listed[], progress: Progress): Listed[] {
  const { schedule } = progress;
  const open = ranked.filter(askableBy(progress));
  const fresh = freshest(open, schedule, MOST_FRESH);
  const due = open.filter((each) => isDue(schedule, each));
  if (due.length === 0 && fresh.length < REVIEW.fewest) return [];
  const spare = spareAmong(due, REVIEW.most, schedule);
  const pressing = due.filter((each) => !spare.includes(each));
  // Each new question is several reviews to come, so they are taken on slowly, and not at all under a backlog.
  const taken = fresh.slice(0, Math.max(REVIEW.most - pressing.length, Number(pressing.length < BACKLOG)));
  return [...[...pressing, ...spare].slice(0, REVIEW.most - taken.length), ...taken];
}

/** Typed answers, since a lucky guess would skip a whole chapter; and from late in it, to show that all of it is known. */
function placement(ranked: Listed[], { chapters, schedule }: Progress): Listed[] {
  return chapters.slice(0, MOST_CHOSEN).flatMap(({ id: chapter, steps }) => {
    const typed = ranked.filter((each) => each.chapter === chapter && each.form === 'typed' && each.after);
    const lateness = ({ after }: Listed): number => steps.findIndex(({ id }) => id === after) / steps.length;
    return (
      minBy(
        typed,
        (each) => Math.abs(each.level - 2) - lateness(each) + 3 * (schedule.asked.get(each.id)?.length ?? 0),
      ) ?? []
    );
  });
}

export function chooseQuestions(request: Request, progress: Progress, random: Random): Listed[] {
  const { schedule } = progress;
  const ranked = rankQuestions(schedule, random);
  switch (request.mode) {
    case undefined:
      return review(ranked, progress);
    case 'topics':
      return firstOf(inTurn(ranked, request.topics), request.count, schedule);
    case 'chapter':
      return firstOf(
        ranked.filter(({ chapter }) => chapter === request.chapter),
        USUAL_COUNT,
        schedule,
      );
    case 'missed':
      return random.shuffle(missedIn(schedule)).slice(0, USUAL_COUNT);
    case 'placement':
      return placement(ranked, progress);
  }
}

/** More of the same, where the learner chose what it was about. */
export function requestLike({ mode, stops }: LessonRecord): Request | undefined {
  const asked = stops.flatMap(({ id }) => listingOf(id) ?? []);
  if (mode === 'chapter' && asked[0]) return { mode, chapter: asked[0].chapter };
  return mode === 'topics'
    ? { mode, topics: [...new Set(asked.map(({ topic }) => topic))], count: stops.length }
    : undefined;
}

/** What is due, then what is new in the pack's own order. */
export function chooseFromPack(items: Item[], schedule: Schedule): { id: QuestionId; item: Item }[] {
  const all = [...new Map(idsOf(items).map((id, place) => [id, { id, item: items[place]! }])).values()];
  const fresh = all.filter(({ id }) => !schedule.memories.has(id));
  return rankAround(fresh, all, schedule).slice(0, USUAL_COUNT);
}
