import { type ReactElement, useEffect, useRef } from 'react';
import { plural } from '../../core/words';
import { useSettings } from '../../platform/settings';
import { Confirm } from '../../ui/Confirm';
import type { Backups } from './useBackups';

export function ExportButton({ backups }: { backups: Backups }): ReactElement {
  return (
    <button
      type="button"
      className="button"
      aria-disabled={backups.task !== null}
      onClick={() => backups.task ?? backups.exportAll()}
    >
      Export
    </button>
  );
}

export function ImportButton({ backups }: { backups: Backups }): ReactElement {
  return (
    <label className="button relative has-disabled:opacity-45">
      Import
      <input
        type="file"
        accept=".json,application/json"
        disabled={backups.task !== null}
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.[0]) backups.read(target.files[0]);
          // Otherwise choosing the same file again would raise no event.
          target.value = '';
        }}
      />
    </label>
  );
}

export function BackupReport({
  backups: { task, report, stranger, decide },
}: {
  backups: Backups;
}): ReactElement {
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
          onCancel={() => decide(false)}
          onConfirm={() => decide(true)}
        >
          You are playing as {name}. Its {plural(stranger.records.length, 'game')} would join your logbook and
          count as yours, and cannot be taken out again.
        </Confirm>
      )}
    </>
  );
}
