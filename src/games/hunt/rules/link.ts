import { hash } from '../../../core/hash';
import type { Refusal } from '../../../core/result';
import { isClassic } from '../../../island/rules/island';
import { statementById } from '../../../questions/python/bank';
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

export function parseMapCode(typed: string): { island: string } | Refusal {
  if (typed.length > LONGEST_CODE) return { refusal: `Its map is longer than ${LONGEST_CODE} characters.` };
  // A sentence's full stop or bracket often sticks to a link.
  const code = typed.toLowerCase().replace(/\s|[.,!)]+$/g, '');
  const check = code.slice(0, CHECK_LENGTH);
  const island = Array.from(
    code.slice(CHECK_LENGTH),
    (digit, place) => ALPHABET[(parseInt(digit, 36) + 36 - shiftAt(check, place)) % 36] ?? '?',
  ).join('');
  if (checkOf(island) !== check)
    return { refusal: 'Part of it is missing or changed, perhaps cut short by a chat app.' };

  const parsed = parseIsland(island);
  if (!parsed || !isClassic(parsed)) return { refusal: 'It describes a map that cannot occur in a hunt.' };
  const statements = parsed.obstacles.flatMap(({ question }) =>
    question.kind === 'python' ? question.statements : [],
  );
  if (statements.some(({ id, isTrue }) => statementById(id)?.isTrue !== isTrue)) {
    return { refusal: 'It asks a Python question that this release does not have.' };
  }
  return { island };
}
