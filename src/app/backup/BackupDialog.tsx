import { type ReactElement, useState } from 'react';
import { isSafari } from '../../logbook/safekeeping';
import { useIsShared } from '../../platform/company';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { BackupReport, ExportButton, ImportButton } from './controls';
import { SafariSteps } from './SafariSteps';
import { eraseAll, useBackups } from './tasks';

export function BackupDialog({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const { task } = useBackups();
  const [asking, setAsking] = useState<'erase' | 'safari' | null>(null);
  const isShared = useIsShared();
  const close = (): void => setAsking(null);

  return (
    <Dialog title="Backup" onDismiss={onDismiss}>
      <p>
        Progress lives in this browser. Export it to keep a copy. Importing one adds to what is here, and
        replaces no game.
      </p>
      <div className="mt-2 flex flex-wrap gap-1.5 *:grow">
        <ExportButton />
        <ImportButton />
        <Button aria-disabled={task !== null} onClick={() => task ?? setAsking('erase')}>
          Erase everything
        </Button>
        {isSafari() && <Button onClick={() => setAsking('safari')}>Safari and the Home Screen</Button>}
      </div>
      {asking !== 'safari' && <BackupReport />}
      {asking === 'safari' && <SafariSteps onDismiss={close} />}
      {asking === 'erase' && (
        <Confirm
          title="Erase everything?"
          action="Erase"
          keep="Keep it all"
          onCancel={close}
          onConfirm={() => {
            close();
            eraseAll();
          }}
        >
          Your name, every game and every record will be gone from this browser for good.
          {isShared && ' Other people’s stay.'}
        </Confirm>
      )}
    </Dialog>
  );
}
