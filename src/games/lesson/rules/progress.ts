import { addDays } from '../../../core/days';
import { CATALOGUE } from '../../../questions/python/catalogue';
import { type Topic, TOPICS } from '../../../questions/python/exercise';
import { isDue, type Schedule } from '../../../questions/python/schedule';

export interface Standing {
  topic: Topic;
  total: number;
  /** Answered rightly when last asked. */
  learnt: number;
  due: number;
  isSkipped: boolean;
}

export function standingsIn(schedule: Schedule): Standing[] {
  return TOPICS.map((topic) => {
    const all = CATALOGUE.filter((each) => each.topic === topic);
    return {
      topic,
      total: all.length,
      learnt: all.filter(({ id }) => schedule.memories.get(id)?.isMissed === false).length,
      due: all.filter((each) => isDue(schedule, each)).length,
      isSkipped: schedule.skipped.includes(topic),
    };
  });
}

export function dueIn(schedule: Schedule, daysAhead = 0): number {
  const then = { ...schedule, today: addDays(schedule.today, daysAhead) };
  return CATALOGUE.filter((each) => isDue(then, each)).length;
}
