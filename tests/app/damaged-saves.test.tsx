import { readFileSync } from 'node:fs';
import { act, screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { makeMapCode, parseMapCode } from '../../src/games/hunt/rules/link';
import { parseCommand, parseLinkQuery } from '../../src/games/mug-drop/rules/notation';
import { openDatabase } from '../../src/logbook/database';
import { damaged } from '../damage';
import { ISLAND } from '../hunt/sample';
import { store, storedIn, visit } from '../page';

const { saves } = JSON.parse(readFileSync('tests/fixtures/backup-v1.json', 'utf8'));

test('a damaged link or command is understood or refused with a reason', () => {
  const cases = [
    [parseMapCode, makeMapCode(ISLAND), 'island'],
    [(text) => parseMapCode(makeMapCode(text)), ISLAND, 'island'],
    [parseLinkQuery, 'board=6&pieces=8&moves=37-48-48', 'setup'],
    [parseCommand, 'drop 3 7', 'kind'],
  ];
  for (const [parse, sample, field] of cases) {
    fc.assert(
      fc.property(fc.oneof(damaged(sample), fc.string({ unit: 'binary' })), (text) => {
        const result = parse(text);
        expect(result[field] ?? result.problem).toBeTruthy();
      }),
    );
  }
});

test('one bad record costs only itself, in the old place or the new', async () => {
  const finished = Object.keys(saves).filter((key) => key.startsWith('hunt/done/'));
  for (const key of finished) store(key, saves[key]);
  store('hunt/done/a-1', '{"v":1,"id":"a-1","isl');
  await visit('/statistics');
  expect((await screen.findAllByRole('definition'))[0].textContent).toBe('2');
  expect(await storedIn('aside')).toEqual(['{"v":1,"id":"a-1","isl']);

  const [row] = await storedIn('games');
  await (
    await openDatabase(
      'fogbound',
      () => {},
      () => {},
    )
  ).put('games', { ...row, record: { moves: 7 } });
  await visit('/statistics');
  expect((await screen.findByRole('alert')).textContent).toMatch(/could not be read/);
  expect(await screen.findAllByRole('button', { name: 'Review' })).toHaveLength(1);
  expect(await storedIn('aside')).toContain('{"moves":7}');
});

test.each([
  ['/mug-drop', 'mug-drop/current', 'Mug Drop'],
  ['/layers', 'layers/run/a-1', '999 Layers'],
  ['/expedition', 'expedition/current', 'Expedition'],
  ['/', 'settings', 'Treasure Hunt'],
])('%s starts when %s is the wrong shape, and says so', async (address, key, title) => {
  store(key, { moves: 7 });
  await visit(address);
  await screen.findAllByRole('heading', { name: title });
  expect((await screen.findByRole('alert')).textContent).toMatch(/could not be read/);
  expect(await storedIn('aside')).toEqual(['{"v":1,"moves":7}']);
});

test('a screen that crashes shows a way back and keeps the data', async () => {
  store('settings', saves.settings);
  store('hunt/current', saves['hunt/current']);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.doMock('../../src/app/LogbookPage', () => ({
    default: () => {
      throw new Error('crash');
    },
  }));
  await visit('/statistics');
  const way = await screen.findByRole('link', { name: 'Back to the hunt' });
  act(() => {
    location.hash = way.getAttribute('href');
  });
  await screen.findByText('Turns left: 19');
  vi.doUnmock('../../src/app/LogbookPage');
});
