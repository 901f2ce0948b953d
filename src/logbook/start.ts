import { raiseNotice, useNotices } from '../platform/notices';
import { becomePerson, currentPerson, FIRST_PERSON, pinPerson } from '../platform/person';
import { openTabChannel } from '../platform/tab-channel';
import { forgetEverything, recall, remember } from '../platform/tab-memory';
import { isErasedSince } from './connection';
import { findLeftovers, writeJournal } from './leftovers';
import { logbook } from './logbook';
import type { Formats } from './rules/format';
import type { Change } from './rules/topics';
import { keepSettings } from './settings-copy';

/** A tab that was away from the site heard of no erasure, and may remember what was pasted or typed. */
function checkTabMemory(): void {
  const { erasure = '' } = logbook.connection;
  if (isErasedSince(recall('erasure') || undefined, erasure)) forgetEverything();
  remember('erasure', erasure || 'none');
}

function followOtherTabs(): void {
  const tabs = openTabChannel<Change>(logbook.person, ({ topics }) => void logbook.catchUp(topics));
  logbook.subscribe((change, isOwn) => {
    if (isOwn) tabs?.postMessage(change);
    if (change.cause === 'erased') {
      forgetEverything();
      checkTabMemory();
      if (!isOwn && logbook.person !== FIRST_PERSON) becomePerson(FIRST_PERSON);
    }
    if (change.cause === 'erased' || document.hidden || useNotices.getState().raised.includes('unsaved'))
      writeJournal(logbook);
  });
  window.addEventListener('pagehide', () => writeJournal(logbook));
  // Back can bring a page out of the browser's cache after its tab has become someone else's.
  window.addEventListener(
    'pageshow',
    ({ persisted }) => persisted && currentPerson() !== logbook.person && location.reload(),
  );
  // A page that was frozen heard nothing while it was away.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? writeJournal(logbook) : void logbook.catchUp(),
  );
}

/**
 * Opens the logbook, and keeps it in step with other tabs for as long as the page lives.
 * Every game's format is fetched only if something is waiting to be brought in or filed again.
 */
export function startLogbook(loadFormats: () => Promise<Formats>): void {
  pinPerson(logbook.person);
  // Noted before the name box can replace settings that are unreadable.
  const leftovers = findLeftovers(logbook.person);
  const opened = logbook.connection.notes();
  keepSettings(logbook, opened);
  followOtherTabs();

  const fail = (): void => raiseNotice('unmoved');
  logbook.settled = opened
    .then(async (notes) => {
      if (notes) checkTabMemory();
      if (leftovers.length === 0 && !notes?.waiting) return;
      const [{ recover }, formats] = await Promise.all([import('./recovery'), loadFormats()]);
      await recover(logbook, formats, leftovers);
    })
    .catch(fail);
  logbook.refiled = logbook.settled
    .then(async () => {
      if (!((await opened) ?? (await logbook.connection.lateNotes()))?.isRefiling) return;
      const [{ refile }, formats] = await Promise.all([import('./refile'), loadFormats()]);
      await refile(logbook, formats);
    })
    .catch(fail);
}
