// Rows that an earlier layout left.
import type { Connection } from './connection';
import { keysBetween } from './database';
import { isFiled } from './rows';
import type { Formats } from './rules/format';
import { emptyIntake, type Intake, sortInto } from './rules/sorting';

/** Those of these kinds, with the keys of all that could be read. */
export async function unfiled(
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

/** Documents used to be kept among the games. */
export function documentKinds({ documents }: Formats): string[] {
  return documents.flatMap(({ name, absorbs = {} }) => [name, ...Object.keys(absorbs)]);
}

export function kindsThatNamePlayers({ games }: Formats): string[] {
  return games.flatMap(({ kind }) => (kind.playerOf ? [kind.name] : []));
}
