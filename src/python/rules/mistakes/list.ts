// What the commonest errors mean, in plain words. The first that fits is used.
import { capitalised } from '../../../core/words';
import type { PythonError } from '../job';
import { CALLS } from './calls';
import { COLLECTIONS } from './collections';
import { FAILURES, RAISED } from './failures';
import { testOf, type Mistake } from './mistake';
import { NAMES } from './names';
import { sceneOf, type Scene } from './scene';
import { SYNTAX } from './syntax';
import { NOTHINGS, VALUES } from './values';

export const MISTAKES = [
  ...SYNTAX,
  ...RAISED,
  ...NAMES,
  ...CALLS,
  ...NOTHINGS,
  ...VALUES,
  ...COLLECTIONS,
  ...FAILURES,
];

const KINDS = new Map([
  ['str', 'a text'],
  ['string', 'a text'],
  ['int', 'a whole number'],
  ['float', 'a decimal number'],
  ['bool', 'a `True` or `False`'],
  ['list', 'a list'],
  ['tuple', 'a tuple'],
  ['set', 'a set'],
  ['dict', 'a dictionary'],
  ['range', 'a range'],
  ['NoneType', '`None`'],
  ['TextIOWrapper', 'a file'],
]);

/** Without the names that Python and the harness use among themselves. */
function headlineOf({ name, message }: PythonError): string {
  const start = message.slice(0, 300);
  if (name !== 'TypeError' && name !== 'AttributeError') return `${name}: ${start}`;
  return `${name}: ${start.replace(/[\w.]+\.<locals>\.|\b_io\./g, '').replace(/^read_line\(/, 'input(')}`;
}

function caughtBy([pattern, , , ...clues]: Mistake, headline: string, scene: Scene): string[] | undefined {
  const caught = pattern.exec(headline)?.slice(1);
  if (!caught) return undefined;
  for (const clue of clues) {
    const found = testOf(clue)(scene, caught);
    if (!found) return undefined;
    if (found !== true) caught.push(...found);
  }
  return caught;
}

function filled(text: string, caught: string[]): string {
  return text.replace(/([$@])(\d)/g, (_, sign, place) => {
    const part = caught[Number(place) - 1]!.replaceAll('`', '’');
    return sign === '$' ? part : (KINDS.get(part) ?? `a value of type \`${part}\``);
  });
}

export function recognise(
  error: PythonError,
  code: string,
): { mistake: Mistake; meaning: string; advice: string } | undefined {
  const [headline, scene] = [headlineOf(error), sceneOf(code, error.line ?? 0)];
  for (const mistake of MISTAKES) {
    const caught = caughtBy(mistake, headline, scene);
    if (caught)
      return {
        mistake,
        meaning: capitalised(filled(mistake[1], caught)),
        advice: filled(mistake[2], caught),
      };
  }
  return undefined;
}
