// What the front page needs of the log of answers. The schedule is fetched only if there is something in it.
import { localDay } from '../core/days';
import type { Random } from '../core/random';
import { logbook } from '../logbook/logbook';
import { ANSWER_KEY, type Keyed } from './python/answer-key';
import { type AskedNote, isPythonAnswer } from './rules/answered';
import type { Attempt } from './rules/attempt';

export function notingAnswer(move: { kind: string; attempt?: Attempt }): AskedNote {
  return isPythonAnswer(move) ? { askedAt: Date.now(), askedOn: localDay(new Date()) } : {};
}

/** Easy ones will do where nothing has been answered yet, or the schedule cannot be fetched. */
export async function scheduledStatements(random: Random): Promise<Keyed[]> {
  await logbook.settled;
  const hasAnswered =
    logbook.heldGames().length > 0 ||
    (await logbook.connection.attempt((database) => database.count('answers')));
  const scheduling = hasAnswered && (await import('./scheduling').catch(() => undefined));
  const ids = scheduling && (await scheduling.scheduledIds(random));
  return ids
    ? scheduling.statementsAmong(ids)
    : random.shuffle(ANSWER_KEY.filter(({ difficulty }) => difficulty === 1));
}
