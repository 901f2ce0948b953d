import { type ReactElement, useEffect, useId, useRef } from 'react';
import { Button } from '../../ui/Button';
import { useCoverPage } from '../../ui/cover';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { describeDeleted } from './describe';
import { bringBack, decideWhose, exportAll, importFile, type Offer, useBackups } from './tasks';

export function ExportButton(): ReactElement {
  const { task } = useBackups();
  return (
    <Button primary aria-disabled={task !== null} onClick={exportAll} data-focus>
      Export
    </Button>
  );
}

export function ImportButton(): ReactElement {
  const { task } = useBackups();
  return (
    <FileButton label="Import" accept=".json,application/json" disabled={task !== null} onFile={importFile} />
  );
}

function DeletedLine({ offer }: { offer: Offer }): ReactElement {
  const id = useId();
  return (
    <div className="mt-1.5 flex flex-wrap items-center gap-x-2 border-t border-rule pt-1.5">
      <p id={id} className="grow basis-40">
        {describeDeleted(offer)}
      </p>
      {/* The second half of a double tap would land on the next line's. */}
      <Button aria-describedby={id} onClick={({ detail }) => detail < 2 && void bringBack(offer)}>
        Bring back
      </Button>
    </div>
  );
}

function WhoseBackup({ name }: { name: string }): ReactElement {
  return (
    <Dialog title={`This is ${name}’s backup`} onDismiss={() => decideWhose()}>
      <p>
        {`It can go into a logbook of ${name}’s own on this device. If you import it as yours, its games count as yours, and cannot be taken out again.`}
      </p>
      <div className="mt-4 grid grid-cols-1 gap-2">
        <Button primary className="wrap-anywhere" data-focus onClick={() => decideWhose('theirs')}>
          {`Import for ${name}`}
        </Button>
        <Button onClick={() => decideWhose('mine')}>Import as mine</Button>
        <Button onClick={() => decideWhose()}>Leave it out</Button>
      </div>
    </Dialog>
  );
}

export function BackupReport(): ReactElement {
  const { task, report, deleted, othersBackup } = useBackups();
  // A report is shown until the dialog that showed it is closed.
  useEffect(() => () => useBackups.setState({ report: [], deleted: [] }), []);
  useCoverPage();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (task || report.length > 0) box.current?.scrollIntoView({ block: 'nearest' });
  }, [task, report]);
  return (
    <>
      <div ref={box} aria-live="polite" className="mt-2 text-sm wrap-anywhere">
        {task && (
          <p className="font-semibold">
            {task.name}…
            <progress aria-label="Progress" value={task.share} className="block h-4 w-full accent-accent" />
          </p>
        )}
        {report.map((line) => (
          <p key={line} className="first:font-semibold">
            {line}{' '}
          </p>
        ))}
        {deleted.map((offer) => (
          <DeletedLine key={`${offer.id} ${offer.wasHere}`} offer={offer} />
        ))}
      </div>
      {othersBackup && <WhoseBackup name={othersBackup.settings!.name} />}
    </>
  );
}
