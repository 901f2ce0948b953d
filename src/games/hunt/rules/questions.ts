import { plainTyping } from '../../../core/words';

export const ATTEMPTS = 3;
export const HIGHEST_SECRET = 5;
const LONGEST_ANSWER_DIGITS = 6;

export interface NumberQuestion {
  kind: 'number';
  secret: number;
}

export interface ArithmeticQuestion {
  kind: 'arithmetic';
  left: number;
  operator: '+' | '-' | '*';
  right: number;
}

export interface PythonQuestion {
  kind: 'python';
  /** One for each attempt. The answer is kept here so that a record replays without the bank. */
  statements: { id: number; isTrue: boolean }[];
}

/** `factor × x + offset = total`, asking for one of the two. */
export interface GuardianQuestion {
  kind: 'guardian';
  asks: 'total' | 'x';
  factor: number;
  x: number;
  offset: number;
}

/** Played and judged by whoever set it; its attempts arrive as passed or not. */
export interface Trial {
  kind: 'trial';
  name: string;
}

export type HuntQuestion = NumberQuestion | ArithmeticQuestion | PythonQuestion | GuardianQuestion;
export type Question = HuntQuestion | Trial;

/** A whole number, true or false, or null for typing that was neither. */
export type Attempt = number | boolean | null;

export type Verdict = 'right' | 'wrong' | 'higher' | 'lower' | 'out-of-range' | 'not-a-number';

export function parseAttempt(typed: string): number | null {
  const text = plainTyping(typed).replace(/\s/g, '').replace('−', '-');

  const digits = /^(?:x=)?([+-]?\d+)(?:\.0*)?$/.exec(text)?.[1];
  if (digits === undefined) return null;
  // No answer is this large, and the cap keeps a save small and exact.
  const cap = 10 ** LONGEST_ANSWER_DIGITS - 1;
  return Math.max(-cap, Math.min(cap, Number(digits))) || 0;
}

export function guardianTotal({ factor, x, offset }: GuardianQuestion): number {
  return factor * x + offset;
}

export function rightAnswer(question: Question, attemptIndex: number): number | boolean {
  switch (question.kind) {
    case 'number':
      return question.secret;
    case 'arithmetic': {
      const { left, operator, right } = question;
      return { '+': left + right, '-': left - right, '*': left * right }[operator];
    }
    case 'python':
      return question.statements[attemptIndex]!.isTrue;
    case 'trial':
      return true;
    case 'guardian':
      return question.asks === 'x' ? question.x : guardianTotal(question);
  }
}

export function judgeNumber({ secret }: NumberQuestion, guess: Attempt): Verdict {
  if (typeof guess !== 'number') return 'not-a-number';
  if (guess < 1 || guess > HIGHEST_SECRET) return 'out-of-range';
  if (guess === secret) return 'right';
  return guess < secret ? 'higher' : 'lower';
}

export function judgeArithmetic(question: ArithmeticQuestion | GuardianQuestion, attempt: Attempt): Verdict {
  if (typeof attempt !== 'number') return 'not-a-number';
  return attempt === rightAnswer(question, 0) ? 'right' : 'wrong';
}

export function judgePython(question: PythonQuestion, attempt: Attempt, attemptIndex: number): Verdict {
  return attempt === rightAnswer(question, attemptIndex) ? 'right' : 'wrong';
}

export function judge(question: Question, attempt: Attempt, attemptIndex: number): Verdict {
  switch (question.kind) {
    case 'number':
      return judgeNumber(question, attempt);
    case 'arithmetic':
    case 'guardian':
      return judgeArithmetic(question, attempt);
    case 'python':
      return judgePython(question, attempt, attemptIndex);
    case 'trial':
      return attempt === true ? 'right' : 'wrong';
  }
}

const NAMES = {
  number: 'number obstacle',
  arithmetic: 'arithmetic obstacle',
  python: 'Python obstacle',
  guardian: 'guardian',
};

export function nameOf(question: Question): string {
  return question.kind === 'trial' ? question.name : NAMES[question.kind];
}
