import { act, renderHook, screen, waitFor } from '@testing-library/react';
import { deleteDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { HUNTS, OWN_HUNT } from '../../src/games/hunt/rules/record';
import { eraseEverything } from '../../src/logbook/erase';
import { logbook } from '../../src/logbook/logbook';
import { isUnused } from '../../src/logbook/people';
import { entryOf } from '../../src/logbook/rules/keys';
import { listAt } from '../../src/logbook/rules/lists';
import { readTally } from '../../src/logbook/tallies';
import { useLogbook } from '../../src/logbook/ui/useLogbook';
import { ADA, ISLAND, WIN } from '../hunt/sample';
import { latest, store, visit } from '../page';
import { bring, fileOf, gamesOn, hunt, listOn, newDevice } from './device';

test('a connection that the browser closes without a word is opened again', async () => {
  const device = newDevice();
  await bring(device, fileOf(hunt('a-1', WIN)));
  await device.connection.use(async (database) => database.close());
  expect(await gamesOn(device)).toHaveLength(1);
});

test('a database that is dropped after an erasure is written again', async () => {
  const device = newDevice();
  await eraseEverything(device);
  await deleteDB(device.person);
  device.save(HUNTS, entryOf(hunt('a-1', 'S')));
  expect(await gamesOn(device)).toHaveLength(1);
});

test('the game on screen is written again when the database is dropped, with no move made', async () => {
  store('settings', ADA);
  store('hunt/current', { id: 'abc-1', island: ISLAND, moves: 'S' });
  await visit('/');
  await screen.findByText('Turns left: 19');
  await deleteDB('fogbound');
  await waitFor(async () => expect(await latest('hunt')).toMatchObject({ id: 'abc-1', moves: 'S' }));
});

test('where tabs cannot talk and nothing can be stored, the hunt plays and says so', async () => {
  const refuse = function () {
    throw new DOMException('The operation is insecure.', 'SecurityError');
  };
  vi.stubGlobal('BroadcastChannel', refuse);
  vi.spyOn(indexedDB, 'open').mockImplementation(refuse);
  store('settings', ADA);
  await visit('/');
  await screen.findByText('Turns left: 20');
  expect(screen.getByRole('alert').textContent).toMatch(/not being saved/);
});

test('a game from a clock that was a year ahead does not stay the latest', async () => {
  const device = newDevice();
  const at = (days) => ({ playedAt: Date.now() + days * 86_400_000 });
  await bring(device, fileOf(hunt('a-1', 'S', at(365)), hunt('b-1', 'S', at(-1)), hunt('c-1', WIN, at(0))));
  const ids = async (limit) =>
    (await listOn(device, HUNTS, listAt(OWN_HUNT), limit)).map(({ record }) => record.id);
  expect([await ids(1), await ids(3)]).toEqual([['b-1'], ['b-1', 'a-1', 'c-1']]);
});

test('a query is run again only when what it read has changed', async () => {
  const queries = [
    (reader) => reader.list(HUNTS, 'open'),
    (reader) => reader.list(HUNTS, 'done'),
    (reader) => readTally(reader, HUNTS),
  ].map((query) => vi.fn(query));
  renderHook(() => [
    useLogbook(null, queries[0]),
    useLogbook(null, queries[1]),
    useLogbook(null, queries[2]),
  ]);
  const runsAfter = async (moves) => {
    logbook.save(HUNTS, entryOf(hunt('a-1', moves)));
    await act(() => logbook.outbox.flush());
    return queries.map(({ mock }) => mock.calls.length);
  };
  expect([await runsAfter('N'), await runsAfter('N 3'), await runsAfter(WIN)]).toEqual([
    [2, 1, 1],
    [3, 1, 1],
    [4, 2, 2],
  ]);
});

test('a logbook that cannot be read is not taken to be unused', async () => {
  const device = newDevice();
  expect(await isUnused(device)).toBe(true);
  vi.spyOn(IDBObjectStore.prototype, 'openCursor').mockImplementation(() => {
    throw new DOMException('lost', 'UnknownError');
  });
  expect(await isUnused(device)).toBe(false);
});
