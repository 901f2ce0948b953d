import * as v from 'valibot';
import { sentences } from '../../../core/words';
import type { Key } from '../../marking/key';
import { distinct, Flag, listOf, LONGEST_TYPED, MOST_OPTIONS, textUpTo, WORDS } from '../fields';
import type { Writing } from '../form';

export const Accepted = listOf(textUpTo(LONGEST_TYPED), 1);

/** Absent where the answer decides. */
const Capitals = v.optional(v.picklist(['count', 'free']));

const ItemSchema = v.object({
  form: v.literal('typed'),
  ...WORDS,
  accepted: Accepted,
  /** Right too. They are apart so that adding one keeps the question's history. */
  alternatives: v.optional(Accepted),
  isCode: Flag,
  capitals: Capitals,
  /** A `*` in an answer stands for anything, as in Moodle. */
  hasWildcards: Flag,
  /** Where its text is only the other side of a card. */
  asksFor: v.optional(v.picklist(['term', 'definition'])),
});

export type TypedItem = v.InferOutput<typeof ItemSchema>;

export function keyOf(item: TypedItem): Key {
  return { ...item, accepted: [...item.accepted, ...(item.alternatives ?? [])] };
}

export function canBeTyped(text: string): boolean {
  return text.length <= LONGEST_TYPED && !text.includes('\n');
}

export function faultInAccepted(accepted: string[]): string | false {
  if (accepted.length > MOST_OPTIONS) return `It has more than ${MOST_OPTIONS} right answers.`;
  return (
    !accepted.every(canBeTyped) && `An answer to type must be one line of up to ${LONGEST_TYPED} characters.`
  );
}

export const TYPED_WRITING: Writing<TypedItem> = {
  label: 'Typed',
  schema: ItemSchema,
  blank: { form: 'typed', accepted: [] },
  finish(draft) {
    const all = distinct(keyOf(draft).accepted);
    const accepted = all.slice(0, distinct(draft.accepted).length || 1);
    const alternatives = all.length > accepted.length ? all.slice(accepted.length) : undefined;
    return all.length === 0
      ? 'It has no right answer.'
      : faultInAccepted(all) || { ...draft, accepted, alternatives };
  },
  identity: ({ accepted }) => accepted,
  accepting: (item, typed) => ({ ...item, alternatives: [...(item.alternatives ?? []), typed] }),
  toCells: ({ accepted, alternatives = [], isCode, capitals, hasWildcards }) => ({
    form: sentences([
      isCode ? 'code' : 'typed',
      capitals && `capitals-${capitals}`,
      hasWildcards && 'wildcards',
    ]),
    answer: accepted.join('\n'),
    options: [alternatives.join('\n')],
  }),
  fromCells({ form, answer, options: [alternatives] }) {
    const [, kind, capitals, wildcards] =
      /^(typed|code)(?: capitals-(count|free))?( wildcards)?$/.exec(form) ?? [];
    if (!kind) return undefined;
    return {
      form: 'typed',
      accepted: answer.split('\n'),
      alternatives: alternatives?.split('\n'),
      isCode: kind === 'code' || undefined,
      capitals: capitals as TypedItem['capitals'],
      hasWildcards: Boolean(wildcards) || undefined,
    };
  },
};
