import { localDay } from '../core/days';
import type { Random } from '../core/random';
import { logbook } from '../logbook/logbook';
import type { Answered } from '../logbook/rules/kind';
import { ANSWER_KEY, type Keyed } from './python/answer-key';
import { type Attempt, bankOf, nameInBank, type QuestionId } from './rules/question';

/** Of each kind of game: four years of daily lessons, and few enough to read at once. */
const GAMES_REMEMBERED = 1500;

/** For a record to note when its Python was answered. No other question is answered with anything but a number. */
export function notingAnswer(move: { kind: string; attempt?: Attempt }): { askedAt?: number } {
  return ['boolean', 'string'].includes(typeof move.attempt) ? { askedAt: Date.now() } : {};
}

/** Every answer to a Python question, from every game that asks them. */
export async function readLog(): Promise<Answered[]> {
  return (await readWholeLog()).filter(({ question }) => !question.startsWith('own:'));
}

/** With the answers to the questions of packs. */
export async function readWholeLog(): Promise<Answered[]> {
  const kinds = ['hunt', 'expedition', 'lesson'];
  return (await Promise.all(kinds.map((kind) => logbook.answers(kind, GAMES_REMEMBERED)))).flat();
}

/**
 * The bank in the order that the schedule would ask it. The schedule is fetched only now, to keep the front page
 * light; if that fails this is undefined, and a game can still be dealt.
 */
export async function scheduledIds(log: Answered[], random: Random): Promise<QuestionId[] | undefined> {
  const schedule = await import('./python/schedule').catch(() => undefined);
  return schedule
    ?.rankQuestions(schedule.scheduleFrom(log, localDay(new Date())), random)
    .map(({ id }) => id);
}

export function statementsAmong(ids: QuestionId[]): Keyed[] {
  return ids.flatMap((id) => (bankOf(id) === 'statement' ? ANSWER_KEY[Number(nameInBank(id)) - 1]! : []));
}

/** Easy ones will do where nothing has been answered yet. */
export async function scheduledStatements(random: Random): Promise<Keyed[]> {
  const log = await readLog();
  const ids = log.length > 0 && (await scheduledIds(log, random));
  return ids ? statementsAmong(ids) : random.shuffle(ANSWER_KEY.filter(({ difficulty }) => difficulty === 1));
}
