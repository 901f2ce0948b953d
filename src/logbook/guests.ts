// Before each person had a logbook, pupils who shared a computer shared its one. Their work now goes to their own.
import { groupBy } from '../core/lists';
import { isSameName, mayBeSamePerson } from '../core/namesakes';
import { changeSettings, useSettings } from '../platform/settings';
import { type Arrivals, takeIn } from './intake';
import { type Logbook, logbook as own } from './logbook';
import { findOrAddPerson, hasDocuments, withLogbookOf } from './people';
import type { Formats } from './rules/format';
import type { GameRecord } from './rules/kind';
import { emptyIntake, type Intake } from './rules/sorting';
import { documentKinds, kindsThatNamePlayers, unfiled } from './unfiled';

type Named = Intake['named'];

/**
 * Which of these pupils is the host: the one of the same name, or else the only one like it, as Sam Jones is to Sam.
 * A pupil makes no packs, so a teacher with no name is none of them. Empty if there is none.
 */
export function ownPupilAmong(named: Named, host: string, isTeacher: boolean): string {
  const names = [...new Set(named.map(({ player }) => player))];
  const alike = names.filter((name) => (host ? mayBeSamePerson(name, host) : !isTeacher));
  return names.find((name) => isSameName(name, host)) ?? (alike.length === 1 ? alike[0]! : '');
}

/** Of what this browser stored. It is decided once, before anyone has moved out, since those who are left would look different. */
export async function storedOwnPupil(logbook: Logbook, formats: Formats, arriving: Named): Promise<string> {
  if (arriving.length === 0) return '';
  const { connection } = logbook;
  const { named, documents } = await unfiled(connection, formats, [
    ...kindsThatNamePlayers(formats),
    ...documentKinds(formats),
  ]);
  const isTeacher = documents.length > 0 || (await hasDocuments(logbook));
  const decided = ownPupilAmong([...named, ...arriving], useSettings.getState().name, isTeacher);
  return connection.write([], async (transaction, notes) => {
    const { ownPupil = decided } = notes;
    await transaction.objectStore('notes').put({ ...notes, ownPupil }, 'notes');
    return ownPupil;
  });
}

export interface Shared extends Arrivals {
  /** The records that went to other people. */
  guests: { name: string; records: GameRecord[] }[];
}

/** The work of `ownPupil` stays, and gives its name to a logbook that has none. */
export async function takeInShared(
  logbook: Logbook,
  formats: Formats,
  intake: Intake,
  ownPupil: string,
  onProgress?: (share: number) => void,
): Promise<Shared> {
  const byPlayer = groupBy(intake.named, ({ player }) => player);
  if (ownPupil && logbook.person === own.person && !useSettings.getState().name)
    changeSettings({ name: ownPupil, isPupil: true });

  let { records } = intake;
  const guests: Shared['guests'] = [];
  for (const [name, named] of byPlayer) {
    const theirs = named.map(({ record }) => record);
    const person = name === ownPupil ? logbook.person : (await findOrAddPerson(name, { isPupil: true })).id;
    if (person === logbook.person) records = [...records, ...theirs];
    else {
      await withLogbookOf(person, async (other) => {
        await takeIn(other, formats, { ...emptyIntake(), records: theirs });
        other.tell({ cause: 'changed' });
      });
      guests.push({ name, records: theirs });
    }
  }
  return { ...(await takeIn(logbook, formats, { ...intake, records }, onProgress)), guests };
}
