import type { Strictness } from './written';

/** Where questions come from. A `dealt` one is made up on the spot, and named by its notation. An `own` one is a pack's. */
export type Bank = 'statement' | 'snippet' | 'exercise' | 'dealt' | 'own';

/** It begins with its bank, so each bank can number its own. */
export type QuestionId = `${Bank}:${string}`;

export type Answer =
  | { form: 'true-false'; value: boolean }
  | { form: 'number'; value: number }
  /** From 1 up. A miss is told higher or lower. */
  | { form: 'guess'; value: number; highest: number }
  /** With `countsSpaces`, a space where there should be none is a miss. */
  | { form: 'text'; value: string; countsSpaces?: true }
  /** A teacher's, in any subject. The `others` are right too. */
  | { form: 'written'; value: string; others: string[]; strictness: Strictness }
  /** An index into the wording's options, which are shown shuffled. */
  | { form: 'choice'; value: number; others?: number[] }
  /** A digit for each option that must be ticked, in rising order. */
  | { form: 'several'; value: string }
  /** Counted from 1. */
  | { form: 'line'; value: number }
  /** A digit for each of the code's lines, from 0. The `others` are right too. */
  | { form: 'order'; value: string; others: string[] };

export interface Option {
  text: string;
  code?: string;
  /** To someone who chose it wrongly. */
  reply?: string;
}

/** A variable's name, then its value in pieces. A number marks the start of an object that is shared. */
export type Variable = [name: string, ...value: (string | number)[]];

export interface Step {
  /** About to run, unless it `raises` or `returns`. Absent at the end. */
  line?: number;
  raises?: string;
  returns?: string;
  /** The program's own names, with no title, and then each call's. */
  scopes: { title: string; names: Variable[] }[];
  /** How much of the output there is so far. */
  printed: number;
}

export interface Trace {
  output: string;
  steps: Step[];
}

/** In the prompt and the explanation, code stands between backticks. */
export interface Wording {
  prompt: string;
  code?: string;
  /** A letter for each character of the code, saying what it is part of. */
  colours?: string;
  /** What the code's user types, for each `input()`. */
  typed?: string[];
  options?: Option[];
  /** The options speak of each other, so they are lettered and not shuffled. */
  keepsOrder?: boolean;
  trace?: Trace;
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

export type Verdict = 'right' | 'wrong' | 'higher' | 'lower' | 'out-of-range' | 'not-a-number';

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
