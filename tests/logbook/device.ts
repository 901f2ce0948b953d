import { loadFormats } from '../../src/app/games';
import { huntResult } from '../../src/games/hunt/rules/record';
import { makeBackup } from '../../src/logbook/export';
import { importBackup, readBackup } from '../../src/logbook/import';
import { Logbook } from '../../src/logbook/logbook';
import { readRecord } from '../../src/logbook/rules/kind';
import { FIRST_SETTINGS } from '../../src/platform/settings';
import { played } from '../hunt/sample';
import { ISLAND } from '../hunt/sample';

export const formats = await loadFormats();

let devices = 0;

export function newDevice() {
  return new Logbook(`device ${devices++}`);
}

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
  const canonical = games.map((game) =>
    JSON.stringify(
      readRecord(
        formats.map(({ kind }) => kind),
        game,
      ),
    ),
  );
  return canonical.toSorted((a, b) => a.localeCompare(b)).map((text) => JSON.parse(text));
}

export function hunt(id, moves, more = {}) {
  return {
    kind: 'hunt',
    v: 2,
    id,
    playedAt: 1,
    island: ISLAND,
    moves,
    result: huntResult(played(moves)),
    ...more,
  };
}

export function fileOf(...games) {
  return JSON.stringify({ app: 'fogbound', v: 2, settings: FIRST_SETTINGS, games, setAside: {} });
}
