import { type ReactElement, useEffect, useRef } from 'react';
import { useSettings } from '../../platform/settings';
import { Confirm } from '../../ui/Confirm';
import { FileButton } from '../../ui/FileButton';
import { decideOnStranger, exportAll, importFile, useBackups } from './tasks';

export function ExportButton(): ReactElement {
  const { task } = useBackups();
  return (
    <button type="button" className="button" aria-disabled={task !== null} onClick={exportAll}>
      Export
    </button>
  );
}

export function ImportButton(): ReactElement {
  const { task } = useBackups();
  return (
    <FileButton label="Import" accept=".json,application/json" disabled={task !== null} onFile={importFile} />
  );
}

export function BackupReport(): ReactElement {
  const { task, report, stranger } = useBackups();
  // A report is shown until the dialog that showed it is closed.
  useEffect(() => () => useBackups.setState({ report: [] }), []);
  const name = useSettings((settings) => settings.name);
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
      </div>
      {stranger && (
        <Confirm
          title={`This is ${stranger.settings!.name}’s backup`}
          action="Import anyway"
          keep="Leave it out"
          onCancel={() => decideOnStranger(false)}
          onConfirm={() => decideOnStranger(true)}
        >
          You are playing as {name}. Its games would join your logbook and count as yours, and cannot be taken
          out again.
        </Confirm>
      )}
    </>
  );
}
