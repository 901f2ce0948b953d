// How a class, or one pupil, has done on each topic over time.
import type { Day } from '../../core/days';
import { groupBy, sum } from '../../core/lists';
import { type ChapterOutline, placeOfChapterWith } from '../../learn/course/outline';
import { isFromBank } from '../../questions/own/item';
import { listingOf } from '../../questions/python/catalogue';
import { type Entrant, outcomeAt } from './entrants';
import type { Column } from './gradebook';
import type { Work } from './work';

interface Score {
  right: number;
  outOf: number;
}

export interface TopicTrend extends Score {
  topic: string;
  /** One for each assignment that had it, the earliest first. */
  points: (Score & { title: string; day: Day })[];
}

/** Python's is the subject of its chapter, so that a chapter's questions and exercises are one topic. */
function topicAt(
  outline: ChapterOutline[],
  { items, tasks = [], topics, title }: Work,
  place: number,
): string {
  const [item, task] = [items[place], tasks[place - items.length]];
  if (item && !isFromBank(item)) return topics?.[place] || title;
  if (task && !('step' in task)) return 'Your own exercises';
  const chapter = task
    ? outline[placeOfChapterWith(outline, task.step)]
    : outline.find(({ id }) => id === listingOf(item!.id)?.chapter);
  return chapter?.subject ?? 'Python';
}

/** What was left counts as not right, and a program that has yet to be run does not count. */
function scoreOn(entrants: Entrant[], places: number[]): Score {
  const score = { right: 0, outOf: 0 };
  for (const entrant of entrants)
    for (const place of places) {
      const outcome = outcomeAt(entrant, place);
      if (outcome !== 'waiting') score.outOf++;
      if (outcome === 'right') score.right++;
    }
  return score;
}

export function countedIn({ counted }: Column, pupil?: string): Entrant[] {
  return pupil === undefined ? [...counted.values()] : [counted.get(pupil) ?? []].flat();
}

/** The one that stands lowest now comes first. */
export function trendsIn(outline: ChapterOutline[], columns: Column[], pupil?: string): TopicTrend[] {
  const scores = columns.flatMap((column) => {
    const { work, day, places } = column;
    const entrants = countedIn(column, pupil);
    return Array.from(
      groupBy(places, (place) => topicAt(outline, work, place)),
      ([topic, alike]) => ({ topic, title: work.title, day, ...scoreOn(entrants, alike) }),
    ).filter(({ outOf }) => outOf > 0);
  });
  const latest = ({ points }: TopicTrend): number => points.at(-1)!.right / points.at(-1)!.outOf;
  return Array.from(
    groupBy(scores, ({ topic }) => topic),
    ([topic, points]) => ({
      topic,
      points,
      right: sum(points.map(({ right }) => right)),
      outOf: sum(points.map(({ outOf }) => outOf)),
    }),
  ).toSorted((a, b) => latest(a) - latest(b));
}
