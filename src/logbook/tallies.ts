import { entriesIn } from './database';
import type { Reader } from './reader';
import { isFiled } from './rows';
import type { Kind } from './rules/kind';
import { addCounts, addGame, type Tally } from './rules/tally';
import { TALLIES_TOPIC, tallyTopic } from './rules/topics';
import { totalsIn } from './rules/totals';

async function readByKind(reader: Reader, topic: string): Promise<Map<string, Tally>> {
  await reader.reach(topic, true);
  const { connection } = reader.logbook;
  const held = reader.logbook.heldGames();
  const tallies = new Map(await connection.attempt((database) => entriesIn(database, 'tallies')));
  for (const { kind, copies } of held) {
    const tally = tallies.get(kind.name) ?? {};
    tallies.set(kind.name, tally);
    for (const { key, record } of copies) {
      const row = await connection.attempt((database) => database.get('games', key));
      if (row && isFiled(row)) addCounts(tally, row.counts, -1);
      addGame(tally, kind.file(record), record);
    }
  }
  return tallies;
}

/** Every kind's. */
export async function readTallies(reader: Reader): Promise<Tally[]> {
  return [...(await readByKind(reader, TALLIES_TOPIC)).values()].map(totalsIn);
}

export async function readTally(reader: Reader, kind: Kind): Promise<Tally> {
  return totalsIn((await readByKind(reader, tallyTopic(kind.name))).get(kind.name) ?? {});
}
