// An attempt and the right answer as plain text, for reports, keys and previews.
import { listed, sentences } from '../../core/words';
import { judge } from './judge';
import type { Answer, Attempt, Wording } from './question';
import { spanOf } from './written';

function optionText({ options }: Wording, index: number): string {
  const option = options?.[index];
  return option ? sentences([option.text, option.code]) : `Option ${index + 1}`;
}

export function describeAttempt({ form }: Answer, wording: Wording, attempt: Attempt): string {
  if (attempt === null) return 'I don’t know';
  if (typeof attempt === 'boolean') return attempt ? 'True' : 'False';
  const digits = Array.from(String(attempt), Number);
  if (form === 'choice') return optionText(wording, Number(attempt));
  if (form === 'several') return listed(digits.map((index) => optionText(wording, index)));
  if (form === 'order') return digits.map((line) => wording.code?.split('\n')[line]).join('\n');
  return form === 'line' ? `Line ${attempt}` : String(attempt);
}

export function describeRight(answer: Answer, wording: Wording): string {
  const others = answer.form === 'choice' || answer.form === 'written' ? (answer.others ?? []) : [];
  const isRange = (text: string): boolean =>
    answer.form === 'written' &&
    answer.strictness !== 'exact' &&
    text.includes('..') &&
    Boolean(spanOf(text));
  return [answer.value, ...others]
    .map((each) => describeAttempt(answer, wording, each))
    .map((text) => (isRange(text) ? `any number from ${text.replace('..', ' to ')}` : text))
    .join(' or ');
}

export function isRightOption(answer: Answer, index: number): boolean {
  return answer.form === 'several' ? answer.value.includes(String(index)) : judge(answer, index) === 'right';
}
