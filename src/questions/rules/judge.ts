import { plainTyping } from '../../core/typing';
import type { Answer, Attempt, Verdict } from './question';
import { matchesWritten } from './written';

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
  return form === 'text' || form === 'written' ? typed.trim().slice(0, LONGEST_TEXT) : parseNumber(typed);
}

/** A list is the same list with other quotes, or no spaces after its commas. */
function withoutStyle(text: string): string {
  return text.replace(/["‘’“”]/g, "'").replace(/ ?([,:[\](){}]) ?/g, '$1');
}

/** Case, stray spaces, a leading plus and quotes around the whole are all forgiven. */
function matchesText(typed: string, { value, countsSpaces }: Extract<Answer, { form: 'text' }>): boolean {
  const tidy = plainTyping(typed)
    .trim()
    .replace(/^['"‘“]|['"’”]$|^\+/g, '')
    .replace(/\s+/g, ' ')
    .replaceAll('−', '-')
    .trim();
  const wanted = value.toLowerCase();
  if (typed === value) return true;
  if (/[[({]/.test(wanted)) return withoutStyle(tidy) === withoutStyle(wanted);
  return (countsSpaces || wanted.includes(' ') ? tidy : tidy.replaceAll(' ', '')) === wanted;
}

export function judge(answer: Answer, attempt: Attempt): Verdict {
  switch (answer.form) {
    case 'true-false':
    case 'several':
    case 'line':
      return attempt === answer.value ? 'right' : 'wrong';
    case 'choice':
    case 'order':
      return [answer.value, ...(answer.others ?? [])].includes(attempt as string) ? 'right' : 'wrong';
    case 'written':
      return typeof attempt === 'string' &&
        [answer.value, ...answer.others].some((each) => matchesWritten(attempt, each, answer.strictness))
        ? 'right'
        : 'wrong';
    case 'text':
      return typeof attempt === 'string' && matchesText(attempt, answer) ? 'right' : 'wrong';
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
