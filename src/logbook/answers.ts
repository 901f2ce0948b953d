import { splitMoves } from '../core/move-list';
import { keysBetween } from './database';
import type { Reader } from './reader';
import { answerWord } from './rules/answer-log';
import type { Answered } from './rules/kind';
import { ANSWERS_TOPIC } from './rules/topics';

/**
 * Every answer, from any game, to the questions whose ids begin with one of these. In a `hurry` it gives those that
 * are at hand while the log is being rebuilt.
 */
export async function readAnswers(reader: Reader, prefixes: string[], hurry = false): Promise<Answered[]> {
  await reader.reach(ANSWERS_TOPIC, !hurry);
  const held = reader.logbook
    .heldGames()
    .flatMap(({ kind, copies }) => copies.flatMap(({ record }) => kind.answers?.(record) ?? []))
    .filter(({ question }) => prefixes.some((prefix) => question.startsWith(prefix)));
  const texts = new Map<string, string>();
  await reader.logbook.connection.attempt((database) => {
    const { store } = database.transaction('answers');
    return Promise.all(
      prefixes.map(async (prefix) => {
        const range = keysBetween(prefix);
        const [questions, stored] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
        for (const [index, question] of questions.entries()) texts.set(question, stored[index]!);
      }),
    );
  });
  for (const answer of held)
    texts.set(answer.question, `${texts.get(answer.question) ?? ''}${answerWord(answer)} `);
  return [...texts].flatMap(([question, text]) => parseAnswers(question, text));
}

/** Copies of a game that were continued differently share their first answers, which count once. */
function parseAnswers(question: string, text: string): Answered[] {
  return [...new Set(splitMoves(text.trim()))].map((word) => {
    const [at, day = '', isRight, isTyped, variant, occasion] = word.split(',');
    return {
      question,
      at: Number(at),
      day,
      isRight: isRight === '1',
      isTyped: isTyped === '1',
      variant: Number(variant) || undefined,
      occasion: (occasion || undefined) as Answered['occasion'],
    };
  });
}
