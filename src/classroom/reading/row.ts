// Makes a question of one row of a table.
import type { Problem } from '../../core/result';
import { quoted } from '../../core/words';
import { type Item, TERM_FORMS } from '../../questions/own/item';
import { canBeTyped } from '../../questions/own/posing';
import { withoutGuard } from '../rules/csv';
import { tidy } from '../rules/finish';
import { meaningsOf } from './answers';
import { columnsWith, type Role } from './columns';
import type { Row } from './delimited';
import { asksForAll, choiceItem, truthOf, typedItem } from './reading';

/** A longer answer with no options is a definition to recognise, not something to type. */
const LONGEST_TO_TYPE = 60;

export interface Fields {
  text: string;
  why: string;
  right: string[];
  wrong: string[];
  options: string[];
  replies: string[];
  isTerm: boolean;
  hasPicture: boolean;
  /** Only in Fogbound's own export. */
  form: string;
}

export function fieldsOf({ cells }: Row, roles: Role[], optionsAt: number[]): Fields {
  const isOurs = roles.includes('form');
  const at = (column: number): string =>
    tidy(isOurs ? withoutGuard(cells[column] ?? '') : (cells[column] ?? ''));
  const under = (...wanted: Role[]): string[] => columnsWith(roles, ...wanted).map(at);
  const code = under('code')
    .filter(Boolean)
    .map((lines) => `\`\`\`\n${lines}\n\`\`\``);
  const options = optionsAt.map(at);
  const [separator] = ['\n', '|', ';', ','].filter(
    (mark) => options.length === 1 && options[0]!.includes(mark),
  );
  return {
    text: [...under('question', 'term'), ...code].filter(Boolean).join('\n'),
    why: under('why').filter(Boolean).join('\n'),
    right: under('right', 'definition').filter(Boolean),
    wrong: under('wrong').filter(Boolean),
    options: separator ? options[0]!.split(separator).map(tidy) : options,
    replies: under('reply'),
    isTerm: roles.includes('term') || roles.includes('definition'),
    hasPicture: under('picture').some((cell) => !/^(no|none|n\/a|-)?$/i.test(cell)),
    form: under('form').join().toLowerCase(),
  };
}

export function hasOptions({ options }: Fields): boolean {
  return options.some(Boolean);
}

/** Undefined where the row names no form, as when a teacher has added it to an export. */
export function exportedItem({
  form,
  text,
  why,
  right: [answer = ''],
  options,
  replies,
}: Fields): Item | undefined {
  const asked = TERM_FORMS.find((each) => form === `term ${each}`);
  const [isTrue, right] = [truthOf(answer), meaningsOf(answer, options).place];
  if (asked) return { form: 'term', text, why, definition: answer, asked };
  if (form === 'python') return { form, id: answer };
  if (form === 'typed' || form === 'code')
    return { form: 'typed', text, why, accepted: answer.split('\n'), isCode: form === 'code' || undefined };
  if (form === 'true or false' && isTrue !== undefined) return { form: 'true-false', text, why, isTrue };
  if (form.startsWith('cho') && right && /^[a-j, ]+$/i.test(answer))
    return {
      form: 'choice',
      text,
      why,
      options,
      right,
      replies,
      needsAll: form === 'choose all' || undefined,
    };
  return undefined;
}

/** `truthAs` reads a right answer as true or false, where it is one. */
export function itemWithoutOptions(
  fields: Fields,
  truthAs: (answer: string) => boolean | undefined,
): Item | Problem {
  const { text, why, right, wrong, isTerm } = fields;
  const [answer] = right;
  if (answer === undefined)
    return { problem: isTerm ? 'The term has no definition.' : 'It has no right answer.' };
  if (wrong.some((each) => right.includes(each)))
    return {
      problem: `${quoted(wrong.find((each) => right.includes(each))!)} is given as both right and wrong.`,
    };
  if (wrong.length > 0)
    return choiceItem({ text, why, options: [...right, ...wrong], right: right.map((_, place) => place) });
  const isTrue = right.length === 1 ? truthAs(answer) : undefined;
  if (isTrue !== undefined) return { form: 'true-false', text, why, isTrue };
  if (isTerm || answer.length > LONGEST_TO_TYPE || !canBeTyped(answer))
    return { form: 'term', text, why, definition: answer, asked: 'choice' };
  return typedItem(text, right, why);
}

export function itemWithOptions(
  fields: Fields,
  right: number[] | undefined,
  isTemplate: boolean,
): Item | Problem {
  const {
    text,
    why,
    options,
    replies,
    wrong,
    right: [answer],
  } = fields;
  const filled = options.filter(Boolean);
  if (answer === undefined) return { problem: 'It has no right answer.' };
  if (!right)
    return {
      problem: `The right answer, ${quoted(answer)}, is not the letter, the number or the text of one of its options.`,
    };
  if (filled.length + wrong.length === 1 && options[right[0]!]) return typedItem(text, filled, why);
  const needsAll = right.length > 1 && !isTemplate ? asksForAll(text) : undefined;
  return choiceItem({ text, why, options: [...options, ...wrong], right, replies, needsAll });
}
