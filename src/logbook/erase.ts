import { freshId } from '../platform/entropy';
import { FIRST_SETTINGS } from '../platform/settings';
import { keysUnder, removeText } from '../platform/web-storage';
import { DURABLY } from './database';
import { JOURNAL_PREFIX, VERSION_1_PREFIX } from './leftovers';
import { Logbook } from './logbook';

/** Empties the logbook and everything beside it. False if the browser would not let it. */
export async function eraseEverything(logbook: Logbook): Promise<boolean> {
  await logbook.flush();
  const database = await logbook.openUnlessBlocked().catch(() => null);
  if (database === null) return false;
  const era = freshId();
  if (database) {
    const transaction = database.transaction(['games', 'tallies', 'aside', 'notes'], 'readwrite', DURABLY);
    const notes = transaction.objectStore('notes');
    const settings = { ...FIRST_SETTINGS, changedAt: Date.now() };
    try {
      await Promise.all([
        ...(['games', 'tallies', 'aside'] as const).map((store) => transaction.objectStore(store).clear()),
        // The hashes stay, so that a save which an old tab puts back is known and passed over.
        notes.get('notes').then((old) => notes.put({ era, settings, copied: old?.copied }, 'notes')),
        transaction.done,
      ]);
    } catch {
      return false;
    }
    logbook.era = era;
  }
  for (const key of [...keysUnder(VERSION_1_PREFIX), ...keysUnder(JOURNAL_PREFIX)]) removeText(key);
  logbook.tell('erased');
  return true;
}
