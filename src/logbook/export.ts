import { parseJson } from '../core/json';
import type { Settings } from '../platform/settings';
import type { Connection } from './connection';
import { entriesIn } from './database';
import { storedDocuments } from './document-rows';
import { allGameTexts } from './game-texts';
import { findLeftovers } from './leftovers';
import type { Logbook } from './logbook';
import { sortLeftovers } from './recovery';
import { BackupWriter, LARGEST_PART } from './rules/backup-writer';
import { type Formats, kindOf } from './rules/format';
import { isBlank } from './rules/kind';
import { emptyIntake, NEWER_PREFIX, sortInto } from './rules/sorting';
import { asideKey } from './rules/versions';

const ROWS_AT_ONCE = 2000;

async function* storedRecords(
  connection: Connection,
  onProgress?: (share: number) => void,
): AsyncGenerator<unknown[]> {
  const total = await connection.use((database) => database.count('games'));
  for (let done = 0, after = ''; ;) {
    const range = IDBKeyRange.lowerBound(after, true);
    const rows = await connection.use((database) => database.getAll('games', range, ROWS_AT_ONCE));
    if (rows.length === 0) return;
    yield rows.map(({ record }) => record);
    after = rows.at(-1)!.key;
    onProgress?.((done += rows.length) / total);
  }
}

/** Everything of one person's as one file, or as several whole backups where one would be too large. */
export async function makeBackup(
  logbook: Logbook,
  formats: Formats,
  settings: Settings,
  onProgress?: (share: number) => void,
  largestPart = LARGEST_PART,
): Promise<{ files: Blob[]; isWhole: boolean }> {
  const { connection, outbox } = logbook;
  await logbook.settled;
  await logbook.refiled;
  await outbox.flush();
  const backup = new BackupWriter(largestPart, await allGameTexts(logbook));

  function add(data: unknown): void {
    const read = emptyIntake();
    const fault = sortInto(read, formats, data);
    const [[record], [doc]] = [read.records, read.documents];
    if (fault === 'unreadable') {
      const text = JSON.stringify(data ?? null);
      backup.aside.set(asideKey('game', text), text);
    } else if (doc) backup.addDocument(doc);
    else if (!record || !isBlank(kindOf(formats, record.kind)!.file(record))) backup.addGame(record ?? data);
  }

  for (const { contents, isStillInPlace } of outbox.parcels.values())
    if (!isStillInPlace) contents.forEach(add);
  const reach = await connection.reach();
  if (reach === 'open') {
    for await (const records of storedRecords(connection, onProgress)) records.forEach(add);
    (await storedDocuments(connection, '')).forEach(add);
    for (const [key, text] of await connection.use((database) => entriesIn(database, 'aside'))) {
      if (key.startsWith(NEWER_PREFIX)) add(parseJson(text));
      else backup.aside.set(key, text);
    }
  }
  // Whatever could not be brought in is still in localStorage.
  const waiting = sortLeftovers(logbook, formats, findLeftovers(logbook.person));
  [...waiting.records, ...waiting.named.map(({ record }) => record), ...waiting.documents].forEach(add);
  for (const [key, text] of [...waiting.aside, ...waiting.newer]) backup.aside.set(key, text);

  const files = backup.files(settings).map((pieces) => new Blob(pieces, { type: 'application/json' }));
  return { files, isWhole: reach !== 'out-of-reach' };
}
