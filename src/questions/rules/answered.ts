import { type Day, utcDay } from '../../core/days';
import type { Answered } from '../../logbook/rules/kind';
import type { Attempt } from './attempt';
import { bankOf, type QuestionId } from './question';

/** When a game's Python was last answered, and the date where that was. Older records lack the day, or both. */
export interface AskedNote {
  askedAt?: number;
  askedOn?: Day;
}

/** On an island, no other question is answered with anything but a number. */
export function isPythonAnswer(move: { kind: string; attempt?: Attempt }): boolean {
  return ['boolean', 'string'].includes(typeof move.attempt);
}

/** For the log: the answers to questions of the bank, a millisecond apart to keep their order. */
export function answeredAt(
  { askedAt, askedOn }: AskedNote,
  began: Date,
  answers: { question: { id: QuestionId }; verdict: string }[],
): Answered[] {
  const at = askedAt ?? began.getTime();
  return answers
    .filter(({ question }) => bankOf(question.id) !== 'dealt')
    .map(({ question, verdict }, index) => ({
      question: question.id,
      at: at + index,
      day: askedOn ?? utcDay(at),
      isRight: verdict === 'right',
      isTyped: bankOf(question.id) !== 'statement',
    }));
}
