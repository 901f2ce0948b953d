import { raiseNotice, useNotices } from '../platform/notices';
import {
  changeSettings,
  FIRST_SETTINGS,
  parseSettings,
  type Settings,
  SETTINGS_KEY,
  storedSettings,
  useSettings,
} from '../platform/settings';
import { forgetEverything } from '../platform/tab-memory';
import type { Notes } from './database';
import { findLeftovers, type Leftover, notYetCopied, VERSION_1_PREFIX, writeJournal } from './leftovers';
import { logbook } from './logbook';
import type { Format } from './rules/format';

/** A killed browser can lose its last seconds of localStorage, so the logbook has a copy of the settings. */
function keepSettings(copy: Settings | undefined): void {
  const stored = storedSettings();
  const isLater =
    useSettings.getState() === FIRST_SETTINGS || (copy?.changedAt ?? 0) > (stored?.changedAt ?? Infinity);
  if (copy && isLater) changeSettings(copy);
  else if (stored && JSON.stringify(stored) !== JSON.stringify(copy)) void logbook.note({ settings: stored });
}

/**
 * Opens the logbook, and keeps it in step with other tabs for as long as the page lives.
 * Every game's format is fetched only if something is waiting to be brought in.
 */
export function startLogbook(loadFormats: () => Promise<Format[]>): void {
  async function bringIn(found: Leftover[], notes?: Notes): Promise<void> {
    const leftovers = notYetCopied(found, notes);
    if (leftovers.length === 0 && !notes?.waiting) return;
    const [{ recover }, formats] = await Promise.all([import('./recovery'), loadFormats()]);
    await recover(logbook, formats, leftovers);
  }

  const loadSettings = (): void => useSettings.setState(storedSettings() ?? FIRST_SETTINGS, true);
  loadSettings();
  // Noted before the name box can replace settings that are unreadable.
  const found = findLeftovers();
  logbook.settled = logbook
    .notes()
    .then((notes) => {
      keepSettings(parseSettings(notes?.settings));
      return bringIn(found, notes);
    })
    .catch(() => raiseNotice('unmoved'));
  useSettings.subscribe((settings) => settings.changedAt && void logbook.note({ settings }));

  const tabs = new BroadcastChannel(logbook.name);
  tabs.onmessage = () => void logbook.catchUp();
  logbook.subscribe((change, isOwn) => {
    if (isOwn) tabs.postMessage(change);
    if (change === 'erased') {
      useSettings.setState(FIRST_SETTINGS, true);
      forgetEverything();
    }
    if (change === 'erased' || document.hidden || useNotices.getState().raised.includes('unsaved'))
      writeJournal();
  });

  window.addEventListener('storage', ({ key, newValue }) => {
    if (key === SETTINGS_KEY) loadSettings();
    else if (key?.startsWith(VERSION_1_PREFIX) && newValue !== null) {
      // A tab of the first release is still being played.
      logbook.settled
        .then(async () => bringIn([{ key, text: newValue }], await logbook.notes()))
        .catch(() => undefined);
    }
  });
  window.addEventListener('pagehide', writeJournal);
  // A page that was frozen heard nothing while it was away.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? writeJournal() : void logbook.catchUp(),
  );
}
