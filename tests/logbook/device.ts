import { openDB } from 'idb';
import { loadFormats } from '../../src/app/games';
import { huntResult } from '../../src/games/hunt/rules/record';
import { makeBackup } from '../../src/logbook/export';
import { importBackup, readBackup } from '../../src/logbook/import';
import { findLeftovers } from '../../src/logbook/leftovers';
import { Logbook } from '../../src/logbook/logbook';
import { Reader } from '../../src/logbook/reader';
import { recover } from '../../src/logbook/recovery';
import { refile } from '../../src/logbook/refile';
import { readTally } from '../../src/logbook/tallies';
import { FIRST_SETTINGS, storedSettings, storeSettings, useSettings } from '../../src/platform/settings';
import { ISLAND, judged, played } from '../hunt/sample';

export const formats = await loadFormats();

let devices = 0;

export function newDevice() {
  return new Logbook(`device ${devices++}`);
}

export const listOn = (device, kind, list, limit?) => new Reader(device).list(kind, list, limit);
export const tallyOn = (device, kind) => readTally(new Reader(device), kind);

export async function exported(device, settings = FIRST_SETTINGS) {
  return (await makeBackup(device, formats, settings)).files[0].text();
}

export async function bring(device, contents) {
  const backup = await readBackup(formats, new Blob([contents]));
  return backup.problem ? backup : importBackup(device, formats, backup);
}

/** In an order that does not depend on the device. */
export async function gamesOn(device) {
  const { games } = JSON.parse(await exported(device));
  return games.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

export function hunt(id, moves, more = {}) {
  return {
    kind: 'hunt',
    v: 3,
    id,
    playedAt: 1,
    island: ISLAND,
    moves: judged(moves),
    result: huntResult(played(moves)),
    ...more,
  };
}

export function fileOf(...games) {
  return JSON.stringify({ app: 'fogbound', v: 3, settings: FIRST_SETTINGS, games, setAside: {} });
}

/** Leaves the browser as a release did, from a sample of its storage. */
export async function restoreStorage(sample) {
  for (const [key, text] of Object.entries(sample.localStorage ?? sample)) localStorage.setItem(key, text);
  const databases = sample.databases ?? (sample.indexedDB ? { fogbound: sample.indexedDB } : {});
  for (const [name, { version, ...stores }] of Object.entries(databases)) {
    const indexes = { games: 'lists', documents: 'large' };
    const database = await openDB(name, version, {
      upgrade(empty) {
        for (const [store, contents] of Object.entries(stores)) {
          const index = indexes[store];
          const made = empty.createObjectStore(store, index && { keyPath: 'key' });
          if (index) made.createIndex(index, index, { multiEntry: true });
          for (const [key, value] of Object.entries(contents)) void made.put(value, index ? undefined : key);
        }
      },
    });
    database.close();
  }
}

/** The first person's logbook, after all that a visit does to bring it up to date. */
export async function startedUp() {
  const device = new Logbook('fogbound');
  useSettings.setState(storedSettings('fogbound') ?? FIRST_SETTINGS, true);
  const notes = await device.connection.notes();
  await recover(device, formats, findLeftovers('fogbound'));
  if (notes?.isRefiling) await refile(device, formats);
  if (useSettings.getState().isPupil) storeSettings('fogbound', useSettings.getState());
  return device;
}
