import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BANK, OUTLINE, VARIANTS } from '../../bench/learners';
import { recordBank, startRecorder } from '../../scripts/questions/recorder';
import { describeSharing, describeStep } from '../../src/python/rules/stepping';
import { ANSWER_KEY } from '../../src/questions/python/answer-key';
import { CATALOGUE } from '../../src/questions/python/catalogue';
import { TOPICS } from '../../src/questions/python/exercise';
import { snippetById } from '../../src/questions/python/snippets';
import { questionOf } from '../../src/questions/python/wording';
import snippets from '../fixtures/snippet-answers.json';
import statements from '../fixtures/statement-answers.json';

const record = await startRecorder();
const LAST_STEP = OUTLINE.at(-1).steps[0].id;
const exercises = [...BANK.values()];

test('CPython agrees with every answer and option, and `npm run questions` has recorded what it does', () => {
  const { files, problems } = recordBank(record);
  expect(problems).toEqual([]);
  expect(Object.keys(files).filter((path) => readFileSync(path, 'utf8') !== files[path])).toEqual([]);
}, 60_000);

test('the bank is large, has every topic, and repeats nothing', () => {
  expect(CATALOGUE.length).toBeGreaterThanOrEqual(400);
  expect(CATALOGUE.filter(({ variants }) => variants >= 5).length).toBeGreaterThanOrEqual(250);
  expect(TOPICS.filter((topic) => CATALOGUE.filter((each) => each.topic === topic).length < 12)).toEqual([]);
  expect(exercises.filter(({ code }) => code.split('\n').length >= 3).length).toBeGreaterThan(BANK.size / 2);
  expect([BANK.size, new Set(exercises.map(({ code }) => code)).size]).toEqual([
    CATALOGUE.length,
    CATALOGUE.length,
  ]);
  expect(
    VARIANTS.filter(({ why, wrong = [] }) =>
      [why, ...wrong.map(([, reply]) => reply)].some((text) => text.split('`').length % 2 === 0),
    ),
  ).toEqual([]);
});

test('every released id keeps its answer, in the bank and in the front page’s key', () => {
  for (const isTrue of [true, false]) {
    for (const id of statements[isTrue])
      expect([questionOf(BANK.get(`statement:${id}`)).answer.value, ANSWER_KEY[id - 1].isTrue]).toEqual([
        isTrue,
        isTrue,
      ]);
  }
  for (const [id, output] of Object.entries(snippets)) expect(snippetById(Number(id)).output).toBe(output);
});

describe('the recorder', () => {
  const written = (form, code, does, more = '') =>
    record(
      `[[question]]\nid = "exercise:1"\nform = "${form}"\nlevel = 1\nafter = "${LAST_STEP}"\ncode = '''\n${code}\n'''\ndoes = "${does}"\nwhy = "."\n${more}`,
    );

  test.each([
    ['typed', 'print(1 + 1)', 'prints 3', '', /CPython says: 'prints 2'/],
    [
      'choice',
      'print(2)',
      'prints 2',
      'wrong = [["prints 2", "."], ["prints 3", "."], ["prints 4", "."]]',
      /three different wrong/,
    ],
    ['line', 'a = 1\nb = a / 0\nc = 2\nd = 3', 'raises ZeroDivisionError', 'line = 3', /CPython says \[2\]/],
    [
      'line',
      'try:\n    [][0]\nexcept IndexError:\n    [][1]',
      'raises IndexError',
      'line = 4',
      /lines \[2, 4\] all raise/,
    ],
    ['typed', 'print(n := 1)', 'prints 1', '', /namedexpr is not taught/],
    [
      'typed',
      'print(<<n>> * 2)',
      'prints <<n + 2>>',
      'vary.n = [2, 2.0, 3, 2e0, 5, 6]',
      /two variants are the same/,
    ],
    [
      'typed',
      'print(<<n>> * 2)',
      'prints <<n + 2>>',
      'vary.n = [2, 3, 4, 5, 6, 7]',
      /variant 1: CPython says: 'prints 6'/,
    ],
    ['typed', 'print(<<n>> * 0)', 'prints 0', 'vary.n = [2, 3, 4, 5, 6, 7]', /four different outcomes/],
    ['typed', 'while True:\n    pass', 'prints 1', '', /Endless/],
  ])('refuses a %s question that is wrong', (form, code, does, more, problem) => {
    expect(written(form, code, does, more).problems).toEqual([expect.stringMatching(problem)]);
  });

  test('finds every order that is right', () => {
    expect(written('order', 'a = 1\nb = 2\nc = a + b\nprint(c)', 'prints 3').recorded[0].orders).toEqual([
      '0123',
      '1023',
    ]);
  });

  test('keeps a comprehension’s name apart from the program’s, and shows a default that has changed', () => {
    const scopesIn = (code, does) =>
      written('typed', code, does).recorded[0].trace.steps.map(({ scopes }) => scopes);
    expect(scopesIn('n = 7\nxs = [n for n in [1]]\nprint(n)', 'prints 7')).toContainEqual([
      { title: '', names: [['n', '7']] },
      { title: '<comprehension>', names: [['n', '1']] },
    ]);
    expect(scopesIn('def f(bag=[]):\n    bag.append(1)\nprint(f())', 'prints None').at(-1)[0].names).toEqual([
      ['f', 'a function, with default [1]'],
    ]);
  });

  test('traces calls, output and shared objects', () => {
    const code = 'def add(bag):\n    bag.append(2)\na = [1]\nb = [1]\nadd(a)\nprint(a)';
    const { steps, output } = written('typed', code, 'prints [1, 2]').recorded[0].trace;
    expect(steps.map(describeStep)).toEqual([
      ...[1, 3, 4, 5, 2].map((line) => `Line ${line} runs next.`),
      '`add` returns `None`.',
      'Line 6 runs next.',
      'The program has finished.',
    ]);
    expect([steps[3], steps[4]].map(describeSharing)).toEqual([
      '',
      '`a` and `bag` in `add` share one object.',
    ]);
    expect(steps.slice(-2).map(({ printed }) => output.slice(0, printed))).toEqual(['', '[1, 2]\n']);
  });
});
