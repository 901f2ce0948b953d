import type { ReactElement } from 'react';
import { isHomeScreenApp } from '../../logbook/safekeeping';
import { Dialog } from '../../ui/Dialog';
import { BackupReport, ExportButton, ImportButton } from './controls';

export function SafariSteps({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const isApp = isHomeScreenApp();
  return (
    <Dialog title="Take your progress along" onDismiss={onDismiss}>
      <p>
        Safari deletes a site’s data after seven days of use without a visit. An app on your Home Screen is
        spared, but starts empty, so a backup carries your games across.
      </p>
      <ol className="mt-3 list-decimal space-y-3 pl-6 marker:font-serif marker:text-lg marker:font-bold marker:text-accent">
        <li>
          {isApp
            ? 'In Safari, open Fogbound and choose Export in its Settings.'
            : 'Save a backup to your files.'}
          {!isApp && (
            <div className="mt-1 grid">
              <ExportButton />
            </div>
          )}
        </li>
        {!isApp && (
          <li>
            Press Safari’s <b>Share</b> button, then <b>Add to Home Screen</b>. On a Mac it is{' '}
            <b>Add to Dock</b>.
          </li>
        )}
        <li>
          {isApp
            ? 'Come back here, and choose that file.'
            : 'Open Fogbound from there. It will ask for the backup.'}
          {isApp && (
            <div className="mt-1 grid">
              <ImportButton />
            </div>
          )}
        </li>
      </ol>
      <BackupReport />
    </Dialog>
  );
}
