// Stores the settings, with a copy in the logbook. Other tabs follow that, and it outlasts what a killed browser loses.
import {
  FIRST_SETTINGS,
  parseSettings,
  storedSettings,
  storeSettings,
  useSettings,
} from '../platform/settings';
import type { Notes } from './database';
import type { Logbook } from './logbook';
import { SETTINGS_TOPIC, touches } from './rules/topics';

export function keepSettings(logbook: Logbook, opened: Promise<Notes | undefined>): void {
  const { person, connection } = logbook;
  let copied: number | undefined;

  function writeCopy(): void {
    const settings = useSettings.getState();
    if (settings === FIRST_SETTINGS || (settings.changedAt ?? 0) === copied) return;
    copied = settings.changedAt ?? 0;
    void connection
      .note({ settings })
      .then((isWritten) => isWritten && logbook.tell({ cause: 'saved', topics: [SETTINGS_TOPIC] }));
  }

  function takeLater(notes: Notes | undefined): void {
    const [copy, current] = [parseSettings(notes?.settings), useSettings.getState()];
    copied = copy && (copy.changedAt ?? 0);
    if (copy && (current === FIRST_SETTINGS || copied! > (current.changedAt ?? Infinity)))
      useSettings.setState(copy, true);
    else if (notes) writeCopy();
  }

  useSettings.setState(storedSettings(person) ?? FIRST_SETTINGS, true);
  useSettings.subscribe((settings) => {
    if (settings !== FIRST_SETTINGS) storeSettings(person, settings);
    writeCopy();
  });
  void opened.then(takeLater);
  logbook.subscribe((change, isOwn) => {
    if (change.cause === 'erased') useSettings.setState(FIRST_SETTINGS, true);
    if (!isOwn && touches(change, new Set([SETTINGS_TOPIC]))) void connection.notes().then(takeLater);
  });
}
