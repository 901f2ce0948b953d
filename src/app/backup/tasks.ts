import { create } from 'zustand';
import { localDay } from '../../core/days';
import { isSameName } from '../../core/namesakes';
import { isProblem } from '../../core/result';
import { restoreDocument } from '../../logbook/documents';
import { eraseEverything } from '../../logbook/erase';
import { makeBackup } from '../../logbook/export';
import { type Backup, importBackup, readBackup } from '../../logbook/import';
import type { Deleted } from '../../logbook/intake';
import { logbook } from '../../logbook/logbook';
import { findOrAddPerson, personNamed, withLogbookOf } from '../../logbook/people';
import { download } from '../../platform/files';
import { becomePerson, FIRST_PERSON, laterPeople } from '../../platform/person';
import { changeSettings, useSettings } from '../../platform/settings';
import { holdBackOffers } from '../../platform/updates';
import { loadFormats } from '../games';
import { describeImport, describeReturn } from './describe';

/** Something that a deletion kept out of an import, and whose it is. */
export type Offer = Deleted & { person: string };

interface Backups {
  /** What is being done, and the share of it that is. */
  task: { name: string; share?: number } | null;
  report: string[];
  deleted: Offer[];
  /** A file with someone else's name, which is waiting for the player to say where it goes. */
  othersBackup: Backup | null;
}

/** Outside any dialog, since a long import carries on when Settings is closed. */
export const useBackups = create<Backups>(() => ({
  task: null,
  report: [],
  deleted: [],
  othersBackup: null,
}));

function run(name: string, job: () => Promise<string[]>): void {
  if (useBackups.getState().task) return;
  useBackups.setState({ task: { name }, report: [], deleted: [] });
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

/** Into this person's logbook, or that of the person whose name it has. */
async function take(backup: Backup, whose: 'mine' | 'theirs'): Promise<string[]> {
  useBackups.setState({ task: { name: 'Importing' } });
  const { settings } = backup;
  const formats = await loadFormats();
  const person = whose === 'theirs' ? (await findOrAddPerson(settings!.name, settings)).id : logbook.person;
  // Asked first, since a pupil's work in the file can give a name to a logbook that has none.
  const takesSettings = whose === 'mine' && settings?.name && !useSettings.getState().name;
  const arrivals = await withLogbookOf(person, (into) => importBackup(into, formats, backup, showProgress));
  if (isProblem(arrivals)) return [arrivals.problem];
  if (takesSettings) changeSettings({ isPupil: undefined, ...settings });
  useBackups.setState({ deleted: arrivals.deleted.map((deleted) => ({ ...deleted, person })) });
  const whereToFind = whose === 'theirs' ? [`To see it, switch to ${settings!.name} under People.`] : [];
  return [...describeImport(backup, arrivals), ...whereToFind];
}

export async function bringBack(offer: Offer): Promise<void> {
  const { person, kind, parts } = offer;
  useBackups.setState(({ deleted }) => ({ deleted: deleted.filter((each) => each !== offer) }));
  const isKept = await withLogbookOf(
    person,
    async (into) => (await restoreDocument(into, kind, offer.id, parts)) && into.outbox.flush(),
  );
  const line = describeReturn(offer, isKept);
  useBackups.setState(({ report }) => ({ report: [...report, line] }));
}

export function exportAll(): void {
  run('Exporting', async () => {
    const { files, isWhole } = await makeBackup(
      logbook,
      await loadFormats(),
      useSettings.getState(),
      showProgress,
    );
    const whose =
      laterPeople().length > 0 ? useSettings.getState().name.replace(/[^\p{L}\p{M}]+|$/gu, '-') : '';
    for (const [index, file] of files.entries())
      download(
        file,
        `fogbound-${whose}${localDay(new Date())}${files.length > 1 ? `-part-${index + 1}` : ''}.json`,
      );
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
    const isOthers = theirs && (ours ? !isSameName(ours, theirs) : await personNamed(theirs));
    if (!isOthers) return take(backup, 'mine');
    useBackups.setState({ othersBackup: backup });
    return [];
  });
}

/** With no answer, it is left out. */
export function decideWhose(whose?: 'mine' | 'theirs'): void {
  const { othersBackup } = useBackups.getState();
  useBackups.setState({ othersBackup: null, report: ['Nothing was imported.'] });
  if (whose && othersBackup) run('Importing', () => take(othersBackup, whose));
}

export function eraseAll(): void {
  run('Erasing', async () => {
    if (!(await eraseEverything(logbook)))
      return ['This browser would not erase its storage. Nothing was changed.'];
    if (logbook.person !== FIRST_PERSON) becomePerson(FIRST_PERSON);
    return ['Everything has been erased.'];
  });
}
