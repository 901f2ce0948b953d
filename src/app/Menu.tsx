import { type ReactElement, useState } from 'react';
import { deferred } from '../ui/deferred';
import { closeDetours } from '../ui/Detours';
import { Dialog } from '../ui/Dialog';
import { Icon, type IconName } from '../ui/Icon';

const PANELS = {
  People: deferred(() => import('./people/PeopleDialog')),
  Settings: deferred(() => import('./SettingsDialog')),
};

const ROW = 'button justify-start gap-3 py-2 text-left';

function Label({ icon, name, about }: { icon: IconName; name: string; about: string }): ReactElement {
  return (
    <>
      <Icon name={icon} className="size-7 text-accent" />
      <span className="min-w-0">
        <b className="block font-serif text-lg">{name}</b>{' '}
        <span className="text-sm font-normal text-faded">{about}</span>
      </span>
    </>
  );
}

function describeOffline(): string {
  if (navigator.serviceWorker?.controller) return 'Every game is ready to play offline.';
  return window.isSecureContext ? 'Offline play is not ready yet.' : 'Offline play needs HTTPS.';
}

/** All that is not behind one of the three doors. */
export default function Menu({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const [panel, open] = useState<keyof typeof PANELS>();
  const Panel = panel && PANELS[panel];
  if (Panel) return <Panel onDismiss={onDismiss} />;

  function leave(): void {
    onDismiss();
    closeDetours();
  }
  return (
    <Dialog title="Menu" onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-2">
        <a href="#/statistics" aria-label="Logbook" className={ROW} onClick={leave} data-focus>
          <Label icon="book" name="Logbook" about="Results, statistics and unfinished games" />
        </a>
        <button type="button" aria-label="People" className={ROW} onClick={() => open('People')}>
          <Label icon="person" name="People" about="Switch player, or add someone" />
        </button>
        <button type="button" aria-label="Settings" className={ROW} onClick={() => open('Settings')}>
          <Label icon="settings" name="Settings" about="Your name, sound, theme and backups" />
        </button>
        <p className="text-sm text-faded">{describeOffline()}</p>
      </div>
    </Dialog>
  );
}
