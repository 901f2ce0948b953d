import { create } from 'zustand';
import { localDay } from '../../core/days';
import { isProblem } from '../../core/result';
import { plural } from '../../core/words';
import { eraseEverything } from '../../logbook/erase';
import { makeBackup } from '../../logbook/export';
import { type Backup, importBackup, readBackup } from '../../logbook/import';
import type { Arrivals } from '../../logbook/intake';
import { logbook } from '../../logbook/logbook';
import type { Format } from '../../logbook/rules/format';
import { download } from '../../platform/files';
import { changeSettings, useSettings } from '../../platform/settings';
import { holdBackOffers } from '../../platform/updates';
import { loadFormats } from '../games';

interface Backups {
  /** What is being done, and the share of it that is. */
  task: { name: string; share?: number } | null;
  report: string[];
  /** A file that is waiting for the player to say whether to take it. */
  stranger: Backup | null;
}

/** Outside any dialog, since a long import carries on when Settings is closed. */
export const useBackups = create<Backups>(() => ({ task: null, report: [], stranger: null }));

function describeImport({ settings, aside }: Backup, arrivals: Arrivals[], formats: Format[]): string[] {
  const file = settings?.name ? `${settings.name}’s backup` : 'the backup';
  const lines = arrivals.flatMap(({ title, finished, unfinished }, place) => {
    const counts = [
      finished > 0 && `${finished} ${formats[place]!.isDocument ? 'new or changed' : 'finished'}`,
      unfinished > 0 && `${unfinished} to resume`,
    ];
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

function run(name: string, job: () => Promise<string[]>): void {
  if (useBackups.getState().task) return;
  useBackups.setState({ task: { name }, report: [] });
  const release = holdBackOffers();
  void job()
    .catch(() => [
      'That failed: part of Fogbound could not be fetched, or storage could not be read. Nothing was lost.',
    ])
    .then((report) => {
      release();
      useBackups.setState({ task: null, report });
    });
}

function showProgress(share: number): void {
  useBackups.setState(({ task }) => ({ task: task && { ...task, share } }));
}

async function take(backup: Backup): Promise<string[]> {
  useBackups.setState({ task: { name: 'Importing' } });
  const formats = await loadFormats();
  const arrivals = await importBackup(logbook, formats, backup, showProgress);
  if (isProblem(arrivals)) return [arrivals.problem];
  if (backup.settings?.name && !useSettings.getState().name) changeSettings(backup.settings);
  return describeImport(backup, arrivals, formats);
}

export function exportAll(): void {
  run('Exporting', async () => {
    const { files, isWhole } = await makeBackup(
      logbook,
      await loadFormats(),
      useSettings.getState(),
      showProgress,
    );
    for (const [index, file] of files.entries())
      download(file, `fogbound-${localDay(new Date())}${files.length > 1 ? `-part-${index + 1}` : ''}.json`);
    if (!isWhole)
      return [
        'Exported only what this tab has played: the logbook could not be opened. Reload, and export again.',
      ];
    return [files.length > 1 ? `Exported as ${files.length} files. Import each of them.` : 'Exported.'];
  });
}

export function importFile(file: File): void {
  run('Checking the file', async () => {
    const backup = await readBackup(await loadFormats(), file, showProgress);
    if (isProblem(backup)) return [`${backup.problem} Nothing was changed.`];
    const [ours, theirs] = [useSettings.getState().name, backup.settings?.name];
    if (!ours || !theirs || ours === theirs) return take(backup);
    useBackups.setState({ stranger: backup });
    return [];
  });
}

export function decideOnStranger(isWanted: boolean): void {
  const { stranger } = useBackups.getState();
  useBackups.setState({ stranger: null, report: ['Nothing was imported.'] });
  if (isWanted && stranger) run('Importing', () => take(stranger));
}

export function eraseAll(): void {
  run('Erasing', async () => [
    (await eraseEverything(logbook))
      ? 'Everything has been erased.'
      : 'This browser would not erase its storage. Nothing was changed.',
  ]);
}
