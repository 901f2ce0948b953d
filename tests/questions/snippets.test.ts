import { expect, test } from 'vitest';
import { matchesOutput } from '../../src/games/expedition/questions/output';
import { SNIPPETS } from '../../src/questions/python/snippets';
import { startPython } from '../python';

const run = await startPython();

test.each(SNIPPETS)('CPython agrees with snippet $id', ({ code, output }) => {
  expect(run(code)).toMatchObject({ output: `${output}\n`, error: null });
});

test('there are at least 40, each with its own id', () => {
  expect(SNIPPETS.length).toBeGreaterThanOrEqual(40);
  expect(new Set(SNIPPETS.map(({ id }) => id)).size).toBe(SNIPPETS.length);
});

test.each([
  [' 3   2 ', '3 2', true],
  ['32', '3 2', false],
  ['FALSE', 'False', true],
  ['＋１５', '15', true],
  ['“dock”', 'dock', true],
  ['3', '3.0', false],
])('%j for %j is %j', (typed, output, matches) => {
  expect(matchesOutput(typed, output)).toBe(matches);
});
