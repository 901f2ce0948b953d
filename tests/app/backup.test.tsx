import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { makeBackup } from '../../src/app/backup/file';
import { importBackup } from '../../src/app/backup/import';
import { ADA, ISLAND, WIN } from '../hunt/sample';
import { store, stored, storedUnder } from '../page';
import { damaged } from './damage';

const RELEASED = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const { saves } = JSON.parse(RELEASED);

const bring = (text) => importBackup(new Blob([text]));
const fileOf = (entries) => JSON.stringify({ app: 'fogbound', v: 1, saves: entries, setAside: {} });
const snapshot = () =>
  Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]));
const hunt = (id, moves) => ({ v: 1, id, island: ISLAND, moves });
const done = (id, moves = WIN) => ({
  ...hunt(id, moves),
  outcome: 'won',
  turns: 4,
  hints: 0,
  par: 6,
  python: [],
});

test('a released backup imports whole, exports the same, and changes nothing a second time', async () => {
  expect(await bring(RELEASED)).toEqual({ changed: Object.keys(saves).length + 1, leftOut: 0 });
  expect(JSON.parse(makeBackup())).toEqual(JSON.parse(RELEASED));
  expect(await bring(RELEASED)).toEqual({ changed: 0, leftOut: 0 });
});

test('an editor may re-indent it and change its line ends', async () => {
  await bring(`\n${JSON.stringify(JSON.parse(RELEASED), null, '\t').replaceAll('\n', '\r\n')}\r\n`);
  expect(JSON.parse(makeBackup()).saves).toEqual(saves);
});

test.each([
  ['', /empty/],
  [RELEASED.slice(0, 500), /cut short/],
  ['{"hello":1}', /not a Fogbound backup/],
  ['{"app":"fogbound","v":2}', /newer release/],
  ['{"app":"fogbound","v":1}', /list of saves/],
  [
    fileOf({ 'hunt/done/a-1': done('a-1'), 'hunt/current': hunt('a-2', 'S S S') }),
    /damaged at “hunt\/current”/,
  ],
  [fileOf({ 'hunt/done/a-1': done('b-2') }), /damaged at “hunt\/done\/a-1”/],
  [' '.repeat(20_000_001), /larger than 20 MB/],
])('a wrong file names its fault and changes nothing (%#)', async (text, fault) => {
  expect((await bring(text)).refusal).toMatch(fault);
  expect(snapshot()).toEqual({});
});

test('storage that fills up half way is put back as it was', async () => {
  store('settings', { ...ADA, name: '' });
  const before = snapshot();
  const real = localStorage;
  vi.stubGlobal('localStorage', {
    getItem: (key) => real.getItem(key),
    removeItem: (key) => real.removeItem(key),
    setItem: (key, text) => {
      if (real.length > 11) throw new DOMException('full', 'QuotaExceededError');
      real.setItem(key, text);
    },
  });
  expect((await bring(RELEASED)).refusal).toMatch(/no room/);
  vi.unstubAllGlobals();
  expect(snapshot()).toEqual(before);
});

describe('merging', () => {
  test.each([
    ['the same game further on', hunt('a-1', 'S'), hunt('a-1', 'S S'), 'S S', 0],
    ['the same game further back', hunt('a-1', 'S S'), hunt('a-1', 'S'), 'S S', 0],
    ['another game, when none is under way', hunt('a-1', ''), hunt('b-1', 'S'), 'S', 0],
    ['another game, when one is', hunt('a-1', 'S S'), hunt('b-1', 'S'), 'S S', 1],
  ])('%s', async (_, here, incoming, moves, leftOut) => {
    store('hunt/current', here);
    expect(await bring(fileOf({ 'hunt/current': incoming }))).toMatchObject({ leftOut });
    expect(stored('hunt/current').moves).toBe(moves);
  });

  test('a game since finished does not come back', async () => {
    store('hunt/done/b-1', done('b-1'));
    store('hunt/current', hunt('c-1', ''));
    expect(await bring(fileOf({ 'hunt/current': hunt('b-1', 'N') }))).toMatchObject({ changed: 0 });
  });

  test('one game finished two ways keeps both results, once', async () => {
    store('hunt/done/a-1', done('a-1'));
    const file = fileOf({ 'hunt/done/a-1': done('a-1', 'N 4 N E E 59') });
    await bring(file);
    await bring(file);
    expect(
      storedUnder('hunt/done/')
        .map((text) => JSON.parse(text).moves)
        .toSorted((a, b) => a.localeCompare(b)),
    ).toEqual([WIN, 'N 4 N E E 59']);
  });

  test('unreadable and newer data here is never overwritten, and is exported', async () => {
    store('hunt/current', '{"v":1,"id');
    store('settings', { v: 2, name: ['Ada'] });
    await bring(fileOf({ 'hunt/current': hunt('a-1', 'S'), settings: { v: 1, ...ADA } }));
    const backup = JSON.parse(makeBackup());
    expect([Object.values(backup.setAside), backup.saves.settings]).toEqual([
      ['{"v":1,"id'],
      { v: 2, name: ['Ada'] },
    ]);
  });
});

test('a damaged backup is refused whole, or imported without touching a result that is here', async () => {
  await fc.assert(
    fc.asyncProperty(damaged(JSON.stringify(JSON.parse(RELEASED))), async (text) => {
      localStorage.clear();
      store('hunt/done/a-1', done('a-1'));
      const before = snapshot();
      const result = await bring(text);
      if (result.refusal) expect(snapshot()).toEqual(before);
      else expect([snapshot(), await bring(text)]).toMatchObject([before, { changed: 0 }]);
    }),
  );
});
