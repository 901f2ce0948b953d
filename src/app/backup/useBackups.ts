import { useState } from 'react';
import { localDay } from '../../core/days';
import { isProblem } from '../../core/result';
import { plural } from '../../core/words';
import { eraseEverything } from '../../logbook/erase';
import { makeBackup } from '../../logbook/export';
import { type Backup, importBackup, readBackup } from '../../logbook/import';
import type { Arrivals } from '../../logbook/intake';
import { logbook } from '../../logbook/logbook';
import type { Format } from '../../logbook/rules/format';
import { changeSettings, useSettings } from '../../platform/settings';
import { useUndisturbed } from '../../platform/updates';
import { loadFormats } from '../games';

export interface Backups {
  /** What is being done, and the share of it that is. */
  task: { name: string; share?: number } | null;
  report: string[];
  /** A file that is waiting for the player to say whether to take it. */
  stranger: Backup | null;
  exportAll: () => void;
  read: (file: File) => void;
  decide: (take: boolean) => void;
  erase: () => void;
}

function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function describeImport({ settings, aside }: Backup, arrivals: Arrivals[]): string[] {
  const file = settings?.name ? `${settings.name}’s backup` : 'the backup';
  const lines = arrivals.flatMap(({ title, finished, unfinished }) => {
    const counts = [finished > 0 && `${finished} finished`, unfinished > 0 && `${unfinished} to resume`];
    return finished + unfinished > 0 ? [`${title}: ${counts.filter(Boolean).join(', ')}.`] : [];
  });
  return [
    lines.length > 0 ? `Imported from ${file}:` : `Nothing new to import: every game in ${file} is here.`,
    ...lines,
    ...(aside.size > 0
      ? [`${plural(aside.size, 'item')} that this release cannot read will be kept in your backups.`]
      : []),
  ];
}

export function useBackups(): Backups {
  const [task, setTask] = useState<Backups['task']>(null);
  const [report, setReport] = useState<string[]>([]);
  const [stranger, setStranger] = useState<Backup | null>(null);
  useUndisturbed(task !== null);

  type Job = (formats: Format[], onProgress: (share: number) => void) => Promise<string[]>;
  function run(name: string, job: Job): void {
    setTask({ name });
    setReport([]);
    void loadFormats()
      .then((formats) => job(formats, (share) => setTask((now) => now && { ...now, share })))
      .catch(() => [
        'That failed: part of Fogbound could not be fetched, or storage could not be read. Nothing was lost.',
      ])
      .then((lines) => {
        setTask(null);
        setReport(lines);
      });
  }

  async function take(backup: Backup, ...[formats, onProgress]: Parameters<Job>): Promise<string[]> {
    setTask({ name: 'Importing' });
    const arrivals = await importBackup(logbook, formats, backup, onProgress);
    if (isProblem(arrivals)) return [arrivals.problem];
    if (backup.settings?.name && !useSettings.getState().name) changeSettings(backup.settings);
    return describeImport(backup, arrivals);
  }

  return {
    task,
    report,
    stranger,
    exportAll: () =>
      run('Exporting', async (formats, onProgress) => {
        const { files, isWhole } = await makeBackup(logbook, formats, useSettings.getState(), onProgress);
        for (const [index, file] of files.entries())
          download(
            file,
            `fogbound-${localDay(new Date())}${files.length > 1 ? `-part-${index + 1}` : ''}.json`,
          );
        if (!isWhole)
          return [
            'Exported only what this tab has played: the logbook could not be opened. Reload, and export again.',
          ];
        return [files.length > 1 ? `Exported as ${files.length} files. Import each of them.` : 'Exported.'];
      }),
    read: (file) =>
      run('Checking the file', async (formats, onProgress) => {
        const backup = await readBackup(formats, file, onProgress);
        if (isProblem(backup)) return [`${backup.problem} Nothing was changed.`];
        const [ours, theirs] = [useSettings.getState().name, backup.settings?.name];
        if (!ours || !theirs || ours === theirs) return take(backup, formats, onProgress);
        setStranger(backup);
        return [];
      }),
    decide: (isWanted) => {
      setStranger(null);
      if (isWanted && stranger) run('Importing', (...job) => take(stranger, ...job));
      else setReport(['Nothing was imported.']);
    },
    erase: () => {
      setTask({ name: 'Erasing' });
      void eraseEverything(logbook).then((isGone) => {
        setTask(null);
        setReport([
          isGone
            ? 'Everything has been erased.'
            : 'This browser would not erase its storage. Nothing was changed.',
        ]);
      });
    },
  };
}
