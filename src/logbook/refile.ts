// Brings every row up to today's layout. Each step can be repeated, so one that is cut short is simply begun again.
import { lowerNotice, raiseNotice } from '../platform/notices';
import { useSettings } from '../platform/settings';
import { pause } from '../platform/timing';
import { type Connection, ErasedMeanwhile } from './connection';
import { keysBetween } from './database';
import { takeInShared } from './guests';
import { holdInstead } from './intake';
import type { Logbook } from './logbook';
import { isFiled, mergeRows, removeRow } from './rows';
import type { Formats } from './rules/format';
import { familyOf, familyOfKey } from './rules/keys';
import type { Kind } from './rules/kind';
import { emptyIntake, type Intake, sortInto } from './rules/sorting';

/** Few enough that a key pressed meanwhile is hardly kept waiting. */
const FAMILIES_AT_ONCE = 200;

/** After this long it needs a word. */
const QUIET_MS = 1000;

/** The rows of these kinds that are not yet filed, and the keys of those that could be read. */
async function unfiled(
  connection: Connection,
  formats: Formats,
  kinds: string[],
): Promise<Intake & { keys: string[] }> {
  const found = { ...emptyIntake(), keys: [] as string[] };
  for (const kind of kinds) {
    const rows = await connection.use((database) => database.getAll('games', keysBetween(`${kind}/`)));
    for (const row of rows)
      if (!isFiled(row) && !sortInto(found, formats, row.record)) found.keys.push(row.key);
  }
  return found;
}

function documentKinds({ documents }: Formats): string[] {
  return documents.flatMap(({ name, absorbs = {} }) => [name, ...Object.keys(absorbs)]);
}

/** Documents go to their own store, and other people's games to their own logbooks. Each leaves once it has arrived. */
async function moveOut(logbook: Logbook, formats: Formats): Promise<void> {
  const { connection } = logbook;
  const naming = formats.games.flatMap(({ kind }) => ('playerOf' in kind ? [kind.name] : []));
  const { named } = await unfiled(connection, formats, naming);
  const { documents, keys } = await unfiled(connection, formats, documentKinds(formats));
  const { guests } = await takeInShared(
    logbook,
    formats,
    { ...emptyIntake(), named, documents },
    useSettings.getState().name,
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
  const slow = setTimeout(() => raiseNotice('moving'), QUIET_MS);
  try {
    await moveOut(logbook, formats);
    for (const { kind } of formats.games) await refileKind(connection, kind);
    await connection.note({ isRefiling: false });
  } catch (error) {
    const kinds = [...formats.games.map(({ kind }) => kind.name), ...documentKinds(formats)];
    if (error instanceof ErasedMeanwhile) await logbook.catchUp();
    else holdInstead(logbook, formats, await unfiled(connection, formats, kinds));
  } finally {
    clearTimeout(slow);
    lowerNotice('moving');
    logbook.tell({ cause: 'changed' });
  }
}
