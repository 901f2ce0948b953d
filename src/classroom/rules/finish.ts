// The one check of a question, whether it was read from a file or typed into the editor.
import type { Problem } from '../../core/result';
import { grouped } from '../../core/words';
import {
  type Item,
  type ItemOf,
  LONGEST_OPTION,
  LONGEST_QUESTION,
  LONGEST_TYPED,
  MOST_OPTIONS,
} from '../../questions/own/item';
import { canBeTyped } from '../../questions/own/posing';
import { listingOf } from '../../questions/python/catalogue';

/** Code keeps its indentation. Other space at either end is an accident. */
export function tidy(text: string): string {
  const lines = text
    .replace(/\r\n?|[\v\u2028]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\uFEFF]/gu, '')
    .split('\n')
    .map((line) => line.trimEnd());
  const kept = lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
  return kept.length === 1 ? kept[0]!.trimStart() : kept.join('\n');
}

function tooLong(what: string, texts: (string | undefined)[], longest: number): string | false {
  return (
    texts.some((text = '') => text.length > longest) &&
    `${what} is longer than ${grouped(longest)} characters.`
  );
}

function finishChoice(item: ItemOf<'choice'>): ItemOf<'choice'> | string {
  const given = item.options.map(tidy);
  const options = [...new Set(given.filter(Boolean))];
  const marked = item.right.map((place) => options.indexOf(given[place] ?? ''));
  if (options.length < 2) return 'It needs at least two different options.';
  if (options.length > MOST_OPTIONS) return `It has more than ${MOST_OPTIONS} options.`;
  if (marked.length === 0) return 'No option is marked as right.';
  if (marked.includes(-1)) return 'The option that is marked as right is empty.';
  const replies = options.map((option) => tidy(item.replies?.[given.indexOf(option)] ?? ''));
  return (
    tooLong('An option', options, LONGEST_OPTION) ||
    tooLong('The feedback', replies, LONGEST_QUESTION) || {
      ...item,
      options,
      right: [...new Set(marked)].toSorted((a, b) => a - b),
      replies: replies.some(Boolean) ? replies : undefined,
    }
  );
}

function finishAnswer(item: Exclude<Item, { form: 'python' }>): Item | string {
  if (item.form === 'choice') return finishChoice(item);
  if (item.form === 'true-false') return item;
  if (item.form === 'term') {
    const definition = tidy(item.definition);
    if (!definition) return 'The term has no definition.';
    return tooLong('The definition', [definition], LONGEST_OPTION) || { ...item, definition };
  }
  const accepted = [...new Set(item.accepted.map(tidy).filter(Boolean))];
  if (accepted.length === 0) return 'It has no right answer.';
  if (accepted.length > MOST_OPTIONS) return `It has more than ${MOST_OPTIONS} right answers.`;
  if (!accepted.every(canBeTyped))
    return `An answer to type must be one line of up to ${LONGEST_TYPED} characters.`;
  return { ...item, accepted };
}

export function finishItem(draft: Item): Item | Problem {
  if (draft.form === 'python')
    return listingOf(draft.id) ? draft : { problem: 'The Python bank has no such question.' };
  const [text, why] = [tidy(draft.text), tidy(draft.why ?? '') || undefined];
  const item =
    (!text && 'It has no question.') ||
    tooLong('The question', [text], LONGEST_QUESTION) ||
    tooLong('The explanation', [why], LONGEST_QUESTION) ||
    finishAnswer({ ...draft, text, why });
  return typeof item === 'string' ? { problem: item } : item;
}
