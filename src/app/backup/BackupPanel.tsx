import { type ReactElement, useState } from 'react';
import { localDay } from '../../core/days';
import { isRefusal, type Refusal } from '../../core/result';
import { plural } from '../../core/words';
import { eraseAll } from '../../platform/storage';
import { Confirm } from '../../ui/Confirm';
import { LARGEST_BACKUP_MB, makeBackup } from './file';
import { importBackup, type Imported } from './import';

function download(): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([makeBackup()], { type: 'application/json' }));
  link.download = `fogbound-${localDay(new Date())}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function describeImport(result: Imported | Refusal): string {
  if (isRefusal(result)) return `${result.refusal} Nothing was changed.`;
  const { changed, leftOut } = result;
  const added = changed === 0 ? 'Nothing new to import.' : `Imported ${plural(changed, 'save')}.`;
  if (leftOut === 0) return added;
  return `${added} Left out ${plural(leftOut, 'unfinished game')}, to keep what you are playing here. Finish that and import again.`;
}

export function BackupPanel({ onRewritten }: { onRewritten: () => void }): ReactElement {
  const [report, setReport] = useState('');
  const [confirming, setConfirming] = useState(false);

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const result = await importBackup(file);
    // Otherwise choosing the same file again would raise no event.
    input.value = '';
    setReport(describeImport(result));
    if (!isRefusal(result) && result.changed > 0) onRewritten();
  }

  return (
    <section className="mt-2 border-t border-rule pt-2">
      <h3 className="text-lg">Backup</h3>
      <p className="text-sm text-faded">
        Progress lives in this browser. Export it to keep a copy; importing a file (up to {LARGEST_BACKUP_MB}{' '}
        MB) adds to what is here.
      </p>
      <div className="mt-2 flex flex-wrap gap-1.5 *:grow">
        <button type="button" className="button" onClick={download}>
          Export
        </button>
        <label className="button relative">
          Import
          <input
            type="file"
            accept=".json,application/json"
            className="absolute inset-0 w-full cursor-pointer opacity-0"
            onChange={(event) => void importFrom(event.target)}
          />
        </label>
        <button type="button" className="button" onClick={() => setConfirming(true)}>
          Erase everything
        </button>
      </div>
      <p aria-live="polite" className="mt-2 text-sm font-semibold wrap-anywhere">
        {report}
      </p>
      {confirming && (
        <Confirm
          title="Erase everything?"
          action="Erase"
          keep="Keep it all"
          onCancel={() => setConfirming(false)}
          onConfirm={() => {
            eraseAll();
            onRewritten();
            setConfirming(false);
            setReport('Everything has been erased.');
          }}
        >
          Your name, every game and every record will be gone from this browser for good.
        </Confirm>
      )}
    </section>
  );
}
