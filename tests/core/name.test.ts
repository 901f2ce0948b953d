import { expect, test } from 'vitest';
import { parseName } from '../../src/core/name';

test.each([
  [' aDA ', 'Ada'],
  ['éLODIE', 'Élodie'],
  ['e\u0301LODIE', 'Élodie'],
  ['ОЛЬГА', 'Ольга'],
  ['ΝΙΚΟΣ', 'Νικος'],
  ['山田太郎', '山田太郎'],
  ['राम', 'राम'],
  ['mary \t ANN', 'Mary Ann'],
  ["mary-jane o'neil", "Mary-Jane O'Neil"],
  ['ewan McLeod', 'Ewan McLeod'],
  ['李明', '李明'],
  ['jo b', 'Jo B'],
  ['<b>bob</b>', '<B>bob</b>'],
  ['a'.repeat(24), `A${'a'.repeat(23)}`],
])('%j is %j', (typed, name) => {
  expect(parseName(typed)).toEqual({ name });
});

test.each(['', '   ', '\u3164\u3164\u3164', '12345', '🙂🙂🙂', 'x\u0301\u0302\u0303'])(
  '%j has too few letters',
  (typed) => {
    expect(parseName(typed)).toEqual({ problem: 'A name needs at least 3 letters.' });
  },
);

test('25 characters are too many', () => {
  expect(parseName('a'.repeat(25))).toEqual({ problem: 'A name can have at most 24 characters.' });
});

test.each(['Jo', 'a1b2'])('%j is told to add an initial', (typed) => {
  expect(parseName(typed).problem).toBe('A name needs at least 3 letters. Add an initial.');
});
