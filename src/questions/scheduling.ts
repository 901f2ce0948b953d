// The schedules, as the logbook's answers make them.
import { type Day, localDay } from '../core/days';
import type { Random } from '../core/random';
import { readAnswers } from '../logbook/answers';
import { Reader } from '../logbook/reader';
import { ANSWER_KEY, type Keyed } from './python/answer-key';
import { rankQuestions, type Schedule, scheduleFrom } from './python/schedule';
import { type Bank, bankOf, nameInBank, type QuestionId } from './rules/question';

const PYTHON_BANKS: Bank[] = ['statement', 'snippet', 'exercise'];

export async function readPythonSchedule(
  reader = new Reader(),
  today: Day = localDay(new Date()),
  hurry = false,
): Promise<Schedule> {
  return scheduleFrom(await readAnswers(reader, PYTHON_BANKS, hurry), today);
}

/** A pack can have questions of the bank among its own. */
export async function readPackSchedule(
  reader = new Reader(),
  today: Day = localDay(new Date()),
): Promise<Schedule> {
  return scheduleFrom(await readAnswers(reader, [...PYTHON_BANKS, 'own']), today);
}

/** The bank in the order that the schedule would ask it. */
export async function scheduledIds(random: Random): Promise<QuestionId[]> {
  return rankQuestions(await readPythonSchedule(undefined, undefined, true), random).map(({ id }) => id);
}

export function statementsAmong(ids: QuestionId[]): Keyed[] {
  return ids.flatMap((id) => (bankOf(id) === 'statement' ? ANSWER_KEY[Number(nameInBank(id)) - 1]! : []));
}
