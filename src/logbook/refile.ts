// Brings every row up to today's layout. Each step can be repeated, so one that is cut short is simply begun again.
import { lowerNotice, raiseNotice } from '../platform/notices';
import { pause } from '../platform/timing';
import { type Connection, ErasedMeanwhile } from './connection';
import { keysBetween } from './database';
import { storedOwnPupil, takeInShared } from './guests';
import { holdInstead } from './intake';
import type { Logbook } from './logbook';
import { mergeRows, removeRow } from './rows';
import type { Formats } from './rules/format';
import { familyOf, familyOfKey } from './rules/keys';
import type { Kind } from './rules/kind';
import { emptyIntake } from './rules/sorting';
import { documentKinds, kindsThatNamePlayers, unfiled } from './unfiled';

/** Few enough that a key pressed meanwhile is hardly kept waiting. */
const FAMILIES_AT_ONCE = 200;

/** After this long it needs a word. */
const QUIET_MS = 1000;

/** Documents go to their own store, and other people's games to their own logbooks. Each leaves once it has arrived. */
async function moveOut(logbook: Logbook, formats: Formats): Promise<void> {
  const { connection } = logbook;
  const { named } = await unfiled(connection, formats, kindsThatNamePlayers(formats));
  const { documents, keys } = await unfiled(connection, formats, documentKinds(formats));
  const { guests } = await takeInShared(
    logbook,
    formats,
    { ...emptyIntake(), named, documents },
    await storedOwnPupil(logbook, formats, named),
  );
  for (const record of guests.flatMap(({ records }) => records))
    keys.push(
      ...(await connection.use((database) => database.getAllKeys('games', keysBetween(familyOf(record))))),
    );
  for (const key of keys) await removeRow(connection, key);
}

async function refileKind(connection: Connection, kind: Kind): Promise<void> {
  const keys = await connection.use((database) => database.getAllKeys('games', keysBetween(`${kind.name}/`)));
  const families = [...new Set(keys.map(familyOfKey))];
  for (let from = 0; from < families.length; from += FAMILIES_AT_ONCE) {
    await mergeRows(
      connection,
      kind,
      families.slice(from, from + FAMILIES_AT_ONCE).map((family) => [family, []]),
    );
    await pause();
  }
}

export async function refile(logbook: Logbook, formats: Formats): Promise<void> {
  const { connection } = logbook;
  let hasFailed = false;
  function unlessErased(error: unknown): false {
    if (error instanceof ErasedMeanwhile) throw error;
    hasFailed = true;
    return false;
  }
  const slow = setTimeout(() => raiseNotice('moving'), QUIET_MS);
  try {
    const hasMoved = await moveOut(logbook, formats).then(() => true, unlessErased);
    // Filing a game that names its player would make it this person's.
    for (const { kind } of formats.games)
      if (hasMoved || !kind.playerOf) await refileKind(connection, kind).catch(unlessErased);
    if (hasFailed) {
      raiseNotice('unmoved');
      const kinds = [...formats.games.map(({ kind }) => kind.name), ...documentKinds(formats)];
      holdInstead(logbook, formats, await unfiled(connection, formats, kinds));
    } else await connection.note({ isRefiling: false });
  } catch (error) {
    if (!(error instanceof ErasedMeanwhile)) throw error;
    await logbook.catchUp();
  } finally {
    clearTimeout(slow);
    lowerNotice('moving');
    logbook.tell({ cause: 'changed' });
  }
}
