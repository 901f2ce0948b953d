import { addDays } from '../../../core/days';
import { askableBy, type Progress } from '../../../learn/course/progress';
import { CATALOGUE } from '../../../questions/python/catalogue';
import { isDue } from '../../../questions/python/schedule';

/** How many questions a review could ask by then. */
export function dueIn(progress: Progress, daysAhead = 0): number {
  const schedule = { ...progress.schedule, today: addDays(progress.schedule.today, daysAhead) };
  return CATALOGUE.filter(askableBy({ ...progress, schedule })).filter((each) => isDue(schedule, each))
    .length;
}
