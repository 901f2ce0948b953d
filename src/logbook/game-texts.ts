// The large texts that games name, such as a lesson's pictures. Each is written once, and not with every move.
import type { Connection } from './connection';
import { entriesIn, keysBetween } from './database';
import type { Logbook } from './logbook';
import type { Parcel } from './outbox';
import type { Reader } from './reader';
import { largeNamedIn, type LargeTexts } from './rules/large';

/** Apart from those of documents, which go when their last document does. It is also their topic. */
const PREFIX = 'game/';

interface HeldTexts extends Parcel {
  texts: LargeTexts;
}

function heldIn({ outbox }: Logbook): LargeTexts {
  return (outbox.parcels.get(PREFIX) as HeldTexts | undefined)?.texts ?? new Map();
}

export function writeGameTexts(connection: Connection, texts: LargeTexts): Promise<void> {
  return connection.write(['large'], async (transaction) => {
    const store = transaction.objectStore('large');
    const known = new Set(await store.getAllKeys(keysBetween(PREFIX)));
    const fresh = [...texts].filter(([hash]) => !known.has(PREFIX + hash));
    await Promise.all(fresh.map(async ([hash, text]) => store.put(text, PREFIX + hash)));
  });
}

/** They would overflow the journal, so this waits for the disk. If that is full or blocked, they stay in the outbox. */
export async function keepGameTexts(logbook: Logbook, arriving: LargeTexts): Promise<void> {
  if (arriving.size === 0) return;
  const texts = new Map([...heldIn(logbook), ...arriving]);
  const held: HeldTexts = {
    texts,
    contents: [],
    write: async () => {
      await writeGameTexts(logbook.connection, texts);
      return { cause: 'saved', topics: [PREFIX] };
    },
  };
  logbook.outbox.parcels.set(PREFIX, held);
  await logbook.outbox.flush();
}

export async function findGameText({ logbook, topics }: Reader, hash: string): Promise<string | undefined> {
  topics.add(PREFIX);
  return (
    heldIn(logbook).get(hash) ??
    logbook.connection.attempt((database) => database.get('large', PREFIX + hash))
  );
}

export async function allGameTexts(logbook: Logbook): Promise<LargeTexts> {
  const held = heldIn(logbook);
  if ((await logbook.connection.reach()) !== 'open') return held;
  const stored = await logbook.connection.use((database) =>
    entriesIn(database, 'large', keysBetween(PREFIX)),
  );
  return new Map([...held, ...stored.map(([key, text]) => [key.slice(PREFIX.length), text] as const)]);
}

/** Removes those that nothing names any more. False if storage would not let it. */
export async function sweepGameTexts({ connection, outbox }: Logbook): Promise<boolean> {
  outbox.parcels.delete(PREFIX);
  if ((await connection.reach()) === 'blocked') return true;
  const sweeping = connection.write(['games', 'aside', 'large'], async (transaction) => {
    const store = transaction.objectStore('large');
    const keys = await store.getAllKeys(keysBetween(PREFIX));
    if (keys.length === 0) return true;
    const rows = await transaction.objectStore('games').getAll();
    const aside = await transaction.objectStore('aside').getAll();
    const named = new Set(
      [...rows.map(({ record }) => JSON.stringify(record)), ...aside].flatMap(largeNamedIn),
    );
    for (const key of keys) if (!named.has(key.slice(PREFIX.length))) await store.delete(key);
    return true;
  });
  return sweeping.catch(() => false);
}
