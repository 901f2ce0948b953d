import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { ANSWER_KEY } from '../../src/questions/python/answer-key';
import { statementById, STATEMENTS } from '../../src/questions/python/bank';
import { difficultyFor, rankStatements } from '../../src/questions/python/choose';
import released from '../fixtures/statement-answers.json';
import { startPython } from '../python';
import REALLY from './false-statements.json';

const run = await startPython();

/** What the code does, as one line. */
function behaviourOf({ code, claim }) {
  const { output, value, error } = run(code);
  if (error) return `${output}raises ${error}`;
  return claim.kind === 'holds' || output === '' ? `gives ${value}` : `prints ${output.slice(0, -1)}`;
}

function claimed({ claim }) {
  return { holds: 'gives True', prints: `prints ${claim.output}`, raises: `raises ${claim.error}` }[
    claim.kind
  ];
}

// A false statement's real behaviour is pinned, or a typo that raised NameError would make it false too.
test.each(STATEMENTS)('CPython agrees with statement $id', (statement) => {
  const { id, isTrue, claim } = statement;
  const really = isTrue ? claimed(statement) : claim.kind === 'holds' ? 'gives False' : REALLY[id];
  expect(behaviourOf(statement)).toBe(really);
  expect(really === claimed(statement)).toBe(isTrue);
});

test('the bank is large, balanced, and fits a phone', () => {
  expect(STATEMENTS.length).toBeGreaterThanOrEqual(150);
  expect(STATEMENTS.map(({ id }) => id).toSorted((a, b) => a - b)).toEqual(ANSWER_KEY.map(({ id }) => id));
  expect(new Set(STATEMENTS.map(({ id }) => id)).size).toBe(STATEMENTS.length);
  expect(new Set(STATEMENTS.map(({ code }) => code)).size).toBe(STATEMENTS.length);
  expect(STATEMENTS.filter(({ isTrue }) => isTrue).length / STATEMENTS.length).toBeCloseTo(0.5, 1);
  expect(STATEMENTS.flatMap(({ code }) => code.split('\n')).filter((line) => line.length > 33)).toEqual([]);
});

test('every released id keeps its answer', () => {
  expect(released.true.filter((id) => statementById(id)?.isTrue !== true)).toEqual([]);
  expect(released.false.filter((id) => statementById(id)?.isTrue !== false)).toEqual([]);
});

describe('choosing', () => {
  const first = (history) => rankStatements(seededRandom(history.length), history)[0].id;

  test('no statement repeats until all have been met', () => {
    const history = [];
    while (history.length < STATEMENTS.length) history.push([first(history)]);
    expect(new Set(history.flat()).size).toBe(STATEMENTS.length);
    expect(first(history)).toBe(history[0][0]);
  });

  test('a missed statement returns after two other games, until it is answered', () => {
    expect(first([[-40], []])).not.toBe(40);
    expect(first([[-40], [], []])).toBe(40);
    expect(first([[-40], [], [], [40], [], []])).not.toBe(40);
  });

  test('difficulty follows the record', () => {
    const right = Array.from({ length: 9 }, (_, index) => [index + 1]);
    expect([[], right.slice(0, 4), right, [...right, [-20, -21, -22]]].map(difficultyFor)).toEqual([
      1, 2, 3, 2,
    ]);
    expect(statementById(first([])).difficulty).toBe(1);
    expect(statementById(first(right)).difficulty).toBe(3);
  });
});
