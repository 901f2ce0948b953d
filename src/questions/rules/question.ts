/** Where questions come from. A `dealt` one is made up on the spot, and named by its notation. */
export type Bank = 'statement' | 'snippet' | 'dealt';

/** It begins with its bank, so each bank can number its own. */
export type QuestionId = `${Bank}:${string}`;

export type Answer =
  | { form: 'true-false'; value: boolean }
  | { form: 'number'; value: number }
  /** From 1 up. A miss is told higher or lower. */
  | { form: 'guess'; value: number; highest: number }
  | { form: 'text'; value: string };

/** In the prompt and the explanation, code stands between backticks. */
export interface Wording {
  prompt: string;
  code?: string;
  /** The right answer as a sentence, where the bare value would not say enough. */
  solution?: string;
  explanation: string;
}

/** It carries its answer, so that a record replays whatever has become of the bank. */
export interface Question {
  id: QuestionId;
  answer: Answer;
  /** Absent where a bank has it. */
  wording?: Wording;
}

/** Null for typing that should have been a whole number and was not. */
export type Attempt = Answer['value'] | null;

export function bankOf(id: QuestionId): Bank {
  return id.slice(0, id.indexOf(':')) as Bank;
}

export function nameInBank(id: QuestionId): string {
  return id.slice(id.indexOf(':') + 1);
}
