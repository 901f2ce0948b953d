import { readFileSync } from 'node:fs';
import { act, screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { kindOf } from '../../src/app/backup/catalogue';
import { makeMapCode, parseMapCode } from '../../src/games/hunt/rules/link';
import { parseCommand, parseLinkQuery } from '../../src/games/mug-drop/rules/notation';
import { saveSlot } from '../../src/platform/saves';
import { ISLAND } from '../hunt/sample';
import { store, storedUnder, visit } from '../page';
import { damaged } from './damage';

const { saves } = JSON.parse(readFileSync('tests/fixtures/backup-v1.json', 'utf8'));

test.each(Object.keys(saves))('damage to %s is read, or kept whole through the next save', (key) => {
  fc.assert(
    fc.property(damaged(JSON.stringify(saves[key])), (text) => {
      localStorage.clear();
      store(key, text);
      const slot = saveSlot(key, kindOf(key).schema);
      if (slot.load()) return;
      slot.save(saves[key]);
      expect(storedUnder('')).toContain(text);
      // A save held back in memory would hide the next case's text.
      localStorage.clear();
      slot.save(saves[key]);
    }),
    { numRuns: 100 },
  );
});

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
        expect(result[field] ?? result.refusal).toBeTruthy();
      }),
    );
  }
});

test('one bad record costs only itself', async () => {
  const finished = Object.keys(saves).filter((key) => key.startsWith('hunt/done/'));
  for (const key of finished) store(key, saves[key]);
  store('hunt/done/a-1', '{"v":1,"id":"a-1","isl');
  await visit('/statistics');
  expect((await screen.findAllByRole('definition'))[0].textContent).toBe(String(finished.length));
  expect(storedUnder('set-aside/')).toEqual(['{"v":1,"id":"a-1","isl']);
});

test.each([
  ['/mug-drop', 'mug-drop/current', 'Mug Drop'],
  ['/layers', 'layers/run/a-1', '999 Layers'],
  ['/expedition', 'expedition/current', 'Expedition'],
])('%s starts when its save is the wrong shape, and says so', async (address, key, title) => {
  store(key, { moves: 7 });
  await visit(address);
  await screen.findByRole('heading', { name: title });
  expect((await screen.findByRole('alert')).textContent).toMatch(/could not be read/);
  expect(storedUnder('set-aside/')).toHaveLength(1);
});

test('a screen that crashes shows a way back and keeps the data', async () => {
  store('settings', saves.settings);
  store('hunt/current', saves['hunt/current']);
  const before = storedUnder('');
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.doMock('../../src/app/StatisticsPage', () => ({
    default: () => {
      throw new Error('crash');
    },
  }));
  await visit('/statistics');
  const way = await screen.findByRole('link', { name: 'Back to the hunt' });
  act(() => {
    location.hash = way.getAttribute('href');
  });
  await screen.findByRole('grid', { name: 'Map' });
  expect(storedUnder('')).toEqual(before);
  vi.doUnmock('../../src/app/StatisticsPage');
});
