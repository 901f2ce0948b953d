// Before each person had a logbook, pupils who shared a computer shared its one. Their work now goes to their own.
import { groupBy } from '../core/lists';
import { isSameName, mayBeSamePerson } from '../core/namesakes';
import { changeSettings } from '../platform/settings';
import { type Arrivals, takeIn } from './intake';
import { type Logbook, logbook as own } from './logbook';
import { findOrAddPerson, hasDocuments, withLogbookOf } from './people';
import type { Formats } from './rules/format';
import type { GameRecord } from './rules/kind';
import { emptyIntake, type Intake } from './rules/sorting';

/** Which of these names is the host's own: the same one, or else the only one like it, as Sam Jones is to Sam. */
function ownAmong(names: string[], host: string): string | undefined {
  const alike = names.filter((name) => !host || mayBeSamePerson(name, host));
  return names.find((name) => isSameName(name, host)) ?? (alike.length === 1 ? alike[0] : undefined);
}

export interface Shared extends Arrivals {
  /** The records that went to other people. */
  guests: { name: string; records: GameRecord[] }[];
}

/** Takes in what was stored by someone called `host`, who may have given no name. */
export async function takeInShared(
  logbook: Logbook,
  formats: Formats,
  intake: Intake,
  host: string,
  onProgress?: (share: number) => void,
): Promise<Shared> {
  const byPlayer = groupBy(intake.named, ({ player }) => player);
  // A pupil makes no packs, so a teacher with no name is not taken for one.
  const isTeacher =
    !host && byPlayer.size > 0 && (intake.documents.length > 0 || (await hasDocuments(logbook)));
  const ownName = isTeacher ? undefined : ownAmong([...byPlayer.keys()], host);
  if (ownName && !host && logbook === own) changeSettings({ name: ownName, isPupil: true });

  let { records } = intake;
  const guests: Shared['guests'] = [];
  for (const [name, named] of byPlayer) {
    const theirs = named.map(({ record }) => record);
    const person = name === ownName ? logbook.person : (await findOrAddPerson(name, { isPupil: true })).id;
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
