import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { EXPEDITIONS, latestState } from '../../src/games/expedition/rules/record';
import { HUNTS } from '../../src/games/hunt/rules/record';
import { MATCHES, replayMatch } from '../../src/games/mug-drop/rules/record';
import { openEncounter } from '../../src/island/rules/game';
import { eraseEverything } from '../../src/logbook/erase';
import { findLeftovers } from '../../src/logbook/leftovers';
import { Logbook } from '../../src/logbook/logbook';
import { recover, sortLeftovers } from '../../src/logbook/recovery';
import { readStored } from '../../src/logbook/rules/versions';
import { damaged } from '../damage';
import { fillStorage } from '../page';
import { startedUp, bring, exported, formats, gamesOn, hunt, newDevice, listOn, tallyOn } from './device';

const STORAGE = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));

function restore() {
  for (const [key, text] of Object.entries(STORAGE)) localStorage.setItem(key, text);
}

const migrated = startedUp;

const keysLeft = () =>
  findLeftovers('fogbound')
    .map(({ key }) => key.replace('fogbound:', ''))
    .toSorted();

test('version 1 storage comes in whole, and nothing stays behind', async () => {
  restore();
  const device = await migrated();
  const games = Object.entries(STORAGE).flatMap(([key, text]) =>
    /settings|set-aside/.test(key) ? [] : [JSON.parse(text).id],
  );
  const ids = (await gamesOn(device)).map(({ id }) => id);
  expect([new Set(ids), ids.length]).toEqual([new Set(games), 10]);
  expect(Object.values(JSON.parse(await exported(device)).setAside)).toEqual(['{"v":1,"id":"mj']);
  expect(await tallyOn(device, HUNTS)).toMatchObject({
    games: 2,
    wins: 2,
    'won 2026-12-31': 1,
    'statement 150 right': 1,
  });
  expect(keysLeft()).toEqual([]);

  const [{ record: match }] = await listOn(device, MATCHES, 'open');
  expect([replayMatch(match), match.assisted]).toMatchObject([{ made: 2, line: { length: 4 } }, true]);
  const { game, pack } = latestState((await listOn(device, EXPEDITIONS, 'open'))[0].record).leg;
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
  const counting = fillStorage(Infinity);
  const whole = await gamesOn(await migrated());
  const writes = counting.mock.calls.length;
  counting.mockRestore();
  for (const room of range(0, writes - 1)) {
    globalThis.indexedDB = new IDBFactory();
    restore();
    const full = fillStorage(room);
    const device = await migrated();
    expect([keysLeft().length, (await tallyOn(device, HUNTS)).wins]).toEqual([
      Object.keys(STORAGE).length - 1,
      2,
    ]);
    full.mockRestore();

    const reopened = await migrated();
    expect([await gamesOn(reopened), (await tallyOn(reopened, HUNTS)).wins]).toEqual([whole, 2]);
  }
});

test('saves that are not yet in are exported, and an erasure half way through a migration stands', async () => {
  restore();
  const [device, other] = [new Logbook('fogbound'), newDevice()];
  const file = await exported(device);
  localStorage.clear();
  await bring(other, file);
  expect(await gamesOn(other)).toHaveLength(10);
  restore();
  await Promise.all([recover(device, formats, findLeftovers('fogbound')), eraseEverything(device)]);
  expect(await gamesOn(device)).toEqual([]);
});

test('a journal is brought in, unless it is from before an erasure', async () => {
  const device = new Logbook('fogbound');
  await eraseEverything(device);
  const { erasure } = device.connection;
  const entries = { a: { erasure: '' }, b: { erasure }, c: { era: '' }, d: { era: erasure } };
  for (const [id, note] of Object.entries(entries))
    localStorage.setItem(`fogbound.journal.${id}`, JSON.stringify({ ...note, record: hunt(`${id}-1`, 'S') }));
  expect([await gamesOn(await migrated()), keysLeft()]).toMatchObject([[{ id: 'b-1' }, { id: 'd-1' }], []]);
});

test.each(Object.keys(STORAGE).filter((key) => !/settings|set-aside/.test(key)))(
  'damage to %s is read, or kept whole',
  (key) => {
    fc.assert(
      fc.property(damaged(STORAGE[key]), (text) => {
        const { records, aside, spent } = sortLeftovers(new Logbook('fogbound'), formats, [{ key, text }]);
        if (records.length === 0) expect([...aside.values()]).toEqual(spent.length > 0 ? [text] : []);
        else
          expect(
            readStored(
              formats.games.map(({ kind }) => kind),
              records[0],
            ),
          ).toEqual(records[0]);
      }),
      { numRuns: 100 },
    );
  },
);
