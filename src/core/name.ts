import type { Problem } from './result';

const LONGEST_NAME = 24;
const FEWEST_LETTERS = 3;

// Indic and Thai vowels are marks to Unicode but letters to their readers; loose accents are neither.
const LETTER = /\p{L}|(?!\p{Script=Inherited})\p{M}/gu;

export function parseName(typed: string): { name: string } | Problem {
  const text = typed
    .normalize()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (Array.from(text).length > LONGEST_NAME) {
    return { problem: `A name can have at most ${LONGEST_NAME} characters.` };
  }
  if ((text.match(LETTER) ?? []).length < FEWEST_LETTERS) {
    return { problem: `A name needs at least ${FEWEST_LETTERS} letters.` };
  }
  return {
    name: text.replace(
      /(\p{L})(.*)/u,
      (_, first: string, rest: string) => first.toUpperCase() + rest.toLowerCase(),
    ),
  };
}
