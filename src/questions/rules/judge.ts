import { plainTyping } from '../../core/words';
import type { Answer, Attempt, Question } from './question';

export type Verdict = 'right' | 'wrong' | 'higher' | 'lower' | 'out-of-range' | 'not-a-number';

// No answer comes near either, and they keep a record small and exact.
const LARGEST_NUMBER = 999_999;
const LONGEST_TEXT = 200;

export function parseNumber(typed: string): number | null {
  const text = plainTyping(typed).replace(/\s/g, '').replace('−', '-');
  const digits = /^(?:x=)?([+-]?\d+)(?:\.0*)?$/.exec(text)?.[1];
  if (digits === undefined) return null;
  return Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, Number(digits))) || 0;
}

export function parseAttempt({ form }: Answer, typed: string): Attempt {
  return form === 'text' ? typed.trim().slice(0, LONGEST_TEXT) : parseNumber(typed);
}

/** Case, stray spaces, a leading plus and quotes around the whole are all forgiven. */
function matchesText(typed: string, text: string): boolean {
  const tidy = plainTyping(typed)
    .trim()
    .replace(/^['"‘“]|['"’”]$|^\+/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const wanted = text.toLowerCase();
  return typed === text || (wanted.includes(' ') ? tidy : tidy.replaceAll(' ', '')) === wanted;
}

export function judge(answer: Answer, attempt: Attempt): Verdict {
  switch (answer.form) {
    case 'true-false':
      return attempt === answer.value ? 'right' : 'wrong';
    case 'text':
      return typeof attempt === 'string' && matchesText(attempt, answer.value) ? 'right' : 'wrong';
    case 'number':
      if (typeof attempt !== 'number') return 'not-a-number';
      return attempt === answer.value ? 'right' : 'wrong';
    case 'guess':
      if (typeof attempt !== 'number') return 'not-a-number';
      if (attempt < 1 || attempt > answer.highest) return 'out-of-range';
      if (attempt === answer.value) return 'right';
      return attempt < answer.value ? 'higher' : 'lower';
  }
}

export interface Judged {
  question: Question;
  attempt: Attempt;
  verdict: Verdict;
}
