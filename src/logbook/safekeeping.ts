// A browser may clear a site's data to make room, and Safari does so after seven days of use without a visit.
import { localDay } from '../core/days';
import { useUpdates } from '../platform/updates';
import type { Notes } from './database';
import { logbook } from './logbook';

/** Every browser on an iPhone or iPad is Safari underneath. */
export function isSafari(): boolean {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)|Android/.test(navigator.userAgent);
}

export function isHomeScreenApp(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

async function askToPersist({ since, askedToPersist }: Notes): Promise<void> {
  const today = localDay(new Date());
  if (!since) await logbook.connection.note({ since: today });
  // Firefox puts the question to the player: so only once, and not on their first day. The rest decide in silence.
  if (/Firefox/.test(navigator.userAgent)) {
    if (!since || since === today || askedToPersist) return;
    await logbook.connection.note({ askedToPersist: true });
  }
  await navigator.storage?.persist?.();
}

/** Waits until there is something to lose, which is a finished game, and then does what it can to keep it. */
export function watchOverProgress(): void {
  let isDone = false;
  async function check(): Promise<void> {
    await logbook.refiled;
    const [results, notes] = await Promise.all([
      logbook.connection.attempt((database) => database.count('tallies')),
      logbook.connection.notes(),
    ]);
    if (!notes || isDone) return;
    // A home-screen app starts with storage of its own, so its moment is while it is still empty.
    if (isSafari() && !notes.toldAboutSafari && isHomeScreenApp() === !results)
      useUpdates.setState({ safariAdvice: true });
    if (!results) return;
    isDone = true;
    await askToPersist(notes);
  }
  const checkQuietly = (): void => void (isDone || check().catch(() => undefined));
  logbook.subscribe(checkQuietly);
  checkQuietly();
}
