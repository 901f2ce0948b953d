import type { ObstacleKind } from '../../../../island/rules/challenge';
import { type Snippet, SNIPPETS } from '../../../../questions/python/snippets';
import { makeAttemptWord, parseAttemptWord } from '../../../../questions/rules/notation';

/** `s1:"3\u00202"` is snippet 1, with what it prints. */
export function makeStrongbox({ id, output }: Snippet): string {
  return `s${id}:${makeAttemptWord(output)}`;
}

export const STRONGBOX = {
  name: 'Python strongbox',
  needsPython: true,
  deal: (random) => makeStrongbox(random.pick(SNIPPETS)),
  questionsIn: (text) => {
    const [, id, word = ''] = /^s(\d{1,4}):(.*)$/.exec(text) ?? [];
    const value = parseAttemptWord(word);
    return typeof value === 'string' ? [{ id: `snippet:${id}`, answer: { form: 'text', value } }] : undefined;
  },
} satisfies ObstacleKind;
