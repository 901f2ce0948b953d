import { expect, test } from 'vitest';
import { emptyReading } from '../../src/classroom/reading/reading';
import { picturesIn, withPictures } from '../../src/classroom/reading/with-pictures';
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { addressOfWork, unpackWork } from '../../src/classroom/rules/link';
import { workFile } from '../../src/classroom/rules/work-file';
import { LONGEST_PICTURE } from '../../src/questions/own/picture';
import { picturedWork } from './pictured';

const item = (text, data?) => ({
  form: 'true-false',
  text,
  isTrue: true,
  picture: data && { data, description: 'A map' },
});

test('a reading gets its scaled pictures, and a question whose picture is bad is left out in its place', () => {
  const row = (at, draft, after) => ({ at, text: '', cause: 'It has no key.', wants: 'key', draft, after });
  const reading = {
    ...emptyReading('Word'),
    items: [item('A', 'big'), item('C', 'bad'), item('E')],
    leftOut: [row('Line 2', item('B', 'big'), 1), row('Line 4', item('D', 'bad'), 2)],
  };
  expect([...picturesIn(reading)]).toEqual(['big', 'bad']);
  const { items, leftOut } = withPictures(
    reading,
    new Map([
      ['big', { data: 'small' }],
      ['bad', { problem: 'It is damaged.' }],
    ]),
  );
  expect(items).toEqual([item('A', 'small'), item('E')]);
  expect(leftOut.map(({ at, draft, cause, wants, after }) => [at, draft, cause, wants, after])).toEqual([
    ['Line 2', item('B', 'small'), 'It has no key.', 'key', 1],
    ['Question 3', item('C'), 'It is damaged.', undefined, 1],
    ['Line 4', item('D'), 'It has no key. It is damaged.', undefined, 1],
  ]);
});

test.each([
  ['pupil', 1],
  ['pupil', 60],
  ['teacher', 60],
])('the %s’s file carries %i pictures, and has no link too long to follow', async (holder, count) => {
  const work = picturedWork(count);
  const file = workFile(work.title, `https://example.org/#${await addressOfWork(work, holder)}`, holder);
  expect(await unpackWork(findPackedWork(file, holder), holder)).toEqual(work);
  expect(/href="([^"]*)"/.exec(file)[1].length).toBeLessThan(1_000_000);
});

test.each([
  'https://example.org/chart.png',
  'data:image/svg+xml;base64,AAAA',
  `data:image/png;base64,${'A'.repeat(LONGEST_PICTURE)}`,
])('a link is refused if its picture is %#: elsewhere, a script or too large', async (data) => {
  const address = await addressOfWork({ id: 'a-1', title: 'T', items: [item('A', data)] }, 'pupil');
  expect((await unpackWork(findPackedWork(`#${address}`, 'pupil'), 'pupil')).problem).toMatch(/damaged/);
});
