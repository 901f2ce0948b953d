import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { EXPEDITIONS, latestState } from '../../src/games/expedition/rules/record';
import { HUNTS } from '../../src/games/hunt/rules/record';
import { MATCHES, replayMatch } from '../../src/games/mug-drop/rules/record';
import { openEncounter } from '../../src/island/rules/game';
import { eraseEverything } from '../../src/logbook/erase';
import { findLeftovers, JOURNAL_PREFIX } from '../../src/logbook/leftovers';
import { Logbook } from '../../src/logbook/logbook';
import { recover, sortLeftovers } from '../../src/logbook/recovery';
import { readRecord } from '../../src/logbook/rules/kind';
import { damaged } from '../damage';
import { ISLAND } from '../hunt/sample';
import { savedMatch } from '../mug-drop/sample';
import { fillStorage, store } from '../page';
import { bring, exported, formats, gamesOn, hunt, newDevice } from './device';

const STORAGE = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));

function restore() {
  for (const [key, text] of Object.entries(STORAGE)) localStorage.setItem(key, text);
}

async function migrated(device = newDevice()) {
  await device.open();
  await recover(device, formats, findLeftovers());
  return device;
}

const keysLeft = () =>
  findLeftovers()
    .map(({ key }) => key.replace('fogbound:', ''))
    .toSorted();

test('version 1 storage comes in whole, and only what an old tab is playing stays behind', async () => {
  restore();
  const device = await migrated();
  const games = Object.entries(STORAGE).flatMap(([key, text]) =>
    /settings|set-aside/.test(key) ? [] : [JSON.parse(text).id],
  );
  const ids = (await gamesOn(device)).map(({ id }) => id);
  expect([new Set(ids), ids.length]).toEqual([new Set(games), 10]);
  expect(Object.values(JSON.parse(await exported(device)).setAside)).toEqual(['{"v":1,"id":"mj']);
  expect(await device.tally(HUNTS)).toMatchObject({
    games: 2,
    wins: 2,
    'won 2026-12-31': 1,
    'statement 150 right': 1,
  });
  expect(keysLeft()).toEqual([
    'expedition/current',
    'hunt/current',
    'hunt/daily',
    'hunt/guest',
    'layers/run/myc28cqc-tuh4',
    'mug-drop/current',
  ]);

  const [{ record: match }] = await device.list(MATCHES, 'open');
  expect([replayMatch(match), match.assisted]).toMatchObject([{ made: 2, line: { length: 4 } }, true]);
  const { game, pack } = latestState((await device.list(EXPEDITIONS, 'open'))[0].record).leg;
  expect(
    game.encounters.map(({ challenge, attempts }) =>
      [challenge.kind, ...attempts.map(({ verdict }) => verdict)].join(' '),
    ),
  ).toEqual(['strongbox wrong right', 'mug wrong right', 'descent wrong']);
  expect([game.clues.length, pack.compass, openEncounter(game).steps]).toEqual([
    2,
    0,
    [expect.stringMatching(/^\d+_\d+L_/)],
  ]);
});

test('a migration that fails at any write removes nothing, shows every game meanwhile, and resumes', async () => {
  restore();
  const whole = await gamesOn(await migrated());
  for (const writes of range(0, 16)) {
    restore();
    const device = newDevice();
    await device.open();
    const full = fillStorage(writes);
    await migrated(device);
    const failed = full.mock.results.some(({ type }) => type === 'throw');
    expect([failed, keysLeft().length]).toEqual(
      writes < 16 ? [true, Object.keys(STORAGE).length - 1] : [false, 6],
    );
    expect((await device.tally(HUNTS)).wins).toBe(2);
    full.mockRestore();

    const reopened = await migrated(new Logbook(device.name));
    expect([await gamesOn(reopened), (await reopened.tally(HUNTS)).wins]).toEqual([whole, 2]);
  }
});

test('what an old tab plays afterwards carries the same game on', async () => {
  store('hunt/current', { id: 'abc-1', island: ISLAND, moves: 'N' });
  const device = await migrated();
  store('hunt/current', { id: 'abc-1', island: ISLAND, moves: 'N 4' });
  expect(await gamesOn(await migrated(device))).toMatchObject([{ moves: 'N 4' }]);
});

test('an undo in an old tab makes no second game', async () => {
  const device = newDevice();
  for (const [moves, undone] of [
    ['11 22', ''],
    ['11', '22'],
    ['11 33', ''],
  ]) {
    store('mug-drop/current', savedMatch({ moves, undone }));
    await migrated(device);
  }
  expect(await gamesOn(device)).toMatchObject([{ moves: '11 33' }]);
});

test('saves that are not yet in are exported, and an erasure half way through a migration stands', async () => {
  restore();
  const [device, other] = [newDevice(), newDevice()];
  const file = await exported(device);
  localStorage.clear();
  await bring(other, file);
  expect(await gamesOn(other)).toHaveLength(10);
  restore();
  await Promise.all([recover(device, formats, findLeftovers()), eraseEverything(device)]);
  expect(await gamesOn(device)).toEqual([]);
});

test('a journal is brought in, unless it is from before an erasure', async () => {
  const device = newDevice();
  await eraseEverything(device);
  localStorage.setItem(`${JOURNAL_PREFIX}a`, JSON.stringify({ era: '', record: hunt('a-1', 'S') }));
  localStorage.setItem(`${JOURNAL_PREFIX}b`, JSON.stringify({ era: device.era, record: hunt('b-1', 'S') }));
  expect([await gamesOn(await migrated(device)), keysLeft()]).toMatchObject([[{ id: 'b-1' }], []]);
});

test.each(Object.keys(STORAGE).filter((key) => !/settings|set-aside/.test(key)))(
  'damage to %s is read, or kept whole',
  (key) => {
    fc.assert(
      fc.property(damaged(STORAGE[key]), (text) => {
        const { records, aside, spent } = sortLeftovers(formats, [{ key, text }]);
        if (records.length === 0) expect([...aside.values()]).toEqual(spent.length > 0 ? [text] : []);
        else
          expect(
            readRecord(
              formats.map(({ kind }) => kind),
              records[0],
            ),
          ).toEqual(records[0]);
      }),
      { numRuns: 100 },
    );
  },
);
