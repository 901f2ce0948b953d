import type { Day } from '../../../core/days';
import { hash } from '../../../core/hash';
import type { Problem } from '../../../core/result';
import { ANSWER_KEY } from '../../../questions/python/answer-key';
import { bankOf } from '../../../questions/rules/question';
import { isClassic } from './classic';
import { parseIsland } from './notation';

const LONGEST_CODE = 200;
const CHECK_LENGTH = 7;

/** Every character of an island's notation, and spares to make 36. */
const ALPHABET = '0123456789ABCDEFGHI +-*agnptfxbcdehi';

function checkOf(island: string): string {
  return hash(island).toString(36).padStart(CHECK_LENGTH, '0');
}

/** Shifting each character hides the map from a glance; it is no secret from a program. */
function shiftAt(check: string, place: number): number {
  return hash(`${place}:${check}`) % 36;
}

export function makeMapCode(island: string): string {
  const check = checkOf(island);
  return (
    check +
    Array.from(island, (letter, place) =>
      ((ALPHABET.indexOf(letter) + shiftAt(check, place)) % 36).toString(36),
    ).join('')
  );
}

export function addressOfMap(island: string, day?: Day): string {
  return `/hunt?${day ? `day=${day}&` : ''}map=${makeMapCode(island)}`;
}

export function parseMapCode(typed: string): { island: string } | Problem {
  if (typed.length > LONGEST_CODE) return { problem: `Its map is longer than ${LONGEST_CODE} characters.` };
  const code = typed.toLowerCase().replace(/\s/g, '');
  const check = code.slice(0, CHECK_LENGTH);
  const island = Array.from(
    code.slice(CHECK_LENGTH),
    (digit, place) => ALPHABET[(parseInt(digit, 36) + 36 - shiftAt(check, place)) % 36] ?? '?',
  ).join('');
  if (checkOf(island) !== check)
    return { problem: 'Part of it is missing or changed, perhaps cut short by a chat app.' };

  const parsed = parseIsland(island);
  if (!parsed || !isClassic(parsed)) return { problem: 'It describes a map that cannot occur in a hunt.' };
  const statements = parsed.obstacles
    .flatMap(({ challenge }) => challenge.questions)
    .filter(({ id }) => bankOf(id) === 'statement');
  if (
    statements.some(
      ({ id, answer }) =>
        !ANSWER_KEY.some((keyed) => `statement:${keyed.id}` === id && keyed.isTrue === answer.value),
    )
  ) {
    return { problem: 'It asks a Python question that this release does not have.' };
  }
  return { island };
}
