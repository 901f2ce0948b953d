import type { Answer } from '../forms/list';
import type { Attempt, Verdict } from './attempt';
import type { Wording } from './wording';

/** Where questions come from. A `dealt` one is made up on the spot, and named by its notation. An `own` one is a pack's. */
export type Bank = 'statement' | 'snippet' | 'exercise' | 'dealt' | 'own';

/** It begins with its bank, so each bank can number its own. */
export type QuestionId = `${Bank}:${string}`;

/** It carries its answer, so that a record replays whatever has become of the bank. */
export interface Question {
  id: QuestionId;
  /** Which of the bank's variants of it this is, from 1. */
  variant?: number;
  answer: Answer;
  /** Absent where a bank has it. */
  wording?: Wording;
}

export interface Judged {
  question: Question;
  attempt: Attempt;
  verdict: Verdict;
}

export function bankOf(id: QuestionId): Bank {
  return id.slice(0, id.indexOf(':')) as Bank;
}

export function nameInBank(id: QuestionId): string {
  return id.slice(id.indexOf(':') + 1);
}

/** On an island each is asked once, and a miss brings another. */
export function isStatement(question: Question | undefined): boolean {
  return question !== undefined && bankOf(question.id) === 'statement';
}
