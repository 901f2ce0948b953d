import { localDay } from '../core/days';
import type { Random } from '../core/random';
import { logbook } from '../logbook/logbook';
import type { Answered } from '../logbook/rules/kind';
import { ANSWER_KEY, type Keyed } from './python/answer-key';
import { bankOf, nameInBank, type QuestionId } from './rules/question';

/** Of each kind of game: four years of daily lessons, and few enough to read at once. */
const GAMES_REMEMBERED = 1500;

/** Every answer to a Python question, from every game that asks them. */
export async function readLog(): Promise<Answered[]> {
  const kinds = ['hunt', 'expedition', 'lesson'];
  return (await Promise.all(kinds.map((kind) => logbook.answers(kind, GAMES_REMEMBERED)))).flat();
}

/** The bank in the order that the schedule would ask it. It is fetched only now, to keep the front page light. */
export async function scheduledIds(log: Answered[], random: Random): Promise<QuestionId[]> {
  const { rankQuestions, scheduleFrom } = await import('./python/schedule');
  return rankQuestions(scheduleFrom(log, localDay(new Date())), random).map(({ id }) => id);
}

export function statementsAmong(ids: QuestionId[]): Keyed[] {
  return ids.flatMap((id) => (bankOf(id) === 'statement' ? ANSWER_KEY[Number(nameInBank(id)) - 1]! : []));
}

/** With nothing answered yet, the easy ones are all that the schedule would offer. */
export async function scheduledStatements(random: Random): Promise<Keyed[]> {
  const log = await readLog();
  if (log.length > 0) return statementsAmong(await scheduledIds(log, random));
  return random.shuffle(ANSWER_KEY.filter(({ difficulty }) => difficulty === 1));
}
