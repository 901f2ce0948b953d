import { freshId } from '../platform/entropy';
import { FIRST_SETTINGS, nextChange, parseSettings } from '../platform/settings';
import { removeText } from '../platform/web-storage';
import { keysOf } from './leftovers';
import type { Logbook } from './logbook';

export const CONTENTS = ['games', 'tallies', 'answers', 'documents', 'large', 'aside'] as const;

/** Empties one person's logbook and everything beside it, their name too. False if the browser would not let it. */
export async function eraseEverything(logbook: Logbook): Promise<boolean> {
  const { connection } = logbook;
  await logbook.outbox.flush();
  if ((await connection.reach()) !== 'blocked') {
    const erasure = freshId();
    try {
      await connection.write([...CONTENTS], async (transaction, notes) => {
        await Promise.all(CONTENTS.map((store) => transaction.objectStore(store).clear()));
        // They outrank any that a killed browser leaves in localStorage.
        const settings = { ...FIRST_SETTINGS, changedAt: nextChange(parseSettings(notes.settings)) };
        await transaction.objectStore('notes').put({ erasure, settings }, 'notes');
      });
    } catch {
      return false;
    }
    connection.erasure = erasure;
  }
  for (const key of keysOf(logbook.person)) removeText(key);
  logbook.tell({ cause: 'erased' });
  return true;
}
