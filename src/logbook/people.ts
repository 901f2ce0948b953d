// The people of this device. Each has a logbook and settings under an id of their own.
import { hash } from '../core/hash';
import { range } from '../core/lists';
import { isSameName } from '../core/namesakes';
import { tellPeopleChanged } from '../platform/company';
import { FIRST_PERSON, LATER_PERSON_PREFIX, laterPeople } from '../platform/person';
import {
  FIRST_SETTINGS,
  nextChange,
  parseSettings,
  type Settings,
  storedSettings,
  storeSettings,
  useSettings,
} from '../platform/settings';
import { openTabChannel } from '../platform/tab-channel';
import { Logbook, logbook as own } from './logbook';
import { Reader } from './reader';
import type { Doc } from './rules/document';
import type { Change } from './rules/topics';

export interface Person {
  id: string;
  /** Only the first person's can be empty. */
  name: string;
}

/** Any tabs that are that person's hear what is done. */
export async function withLogbookOf<T>(person: string, act: (logbook: Logbook) => Promise<T>): Promise<T> {
  if (person === own.person) return act(own);
  const [logbook, tabs] = [new Logbook(person), openTabChannel<Change>(person)];
  logbook.subscribe((change) => tabs?.postMessage(change));
  return act(logbook).finally(() => {
    logbook.connection.close();
    tabs?.close();
  });
}

async function idsOnDisk(): Promise<string[]> {
  try {
    return (await indexedDB.databases()).flatMap(({ name = '' }) =>
      name.startsWith(LATER_PERSON_PREFIX) ? [name] : [],
    );
  } catch {
    return [];
  }
}

/** A killed browser can lose its last seconds of localStorage, and then the logbook's copy is put back. */
async function settingsOf(person: string): Promise<Settings | undefined> {
  const known = person === own.person ? useSettings.getState() : storedSettings(person);
  if (known) return known;
  const copy = parseSettings((await withLogbookOf(person, ({ connection }) => connection.notes()))?.settings);
  if (copy?.name) storeSettings(person, copy);
  return copy;
}

/** The first person, and then the rest by name. */
export async function listPeople(): Promise<Person[]> {
  const ids = [...new Set([FIRST_PERSON, ...laterPeople(), ...(await idsOnDisk())])];
  const [first, ...rest] = await Promise.all(
    ids.map(async (id) => ({ id, name: (await settingsOf(id))?.name ?? '' })),
  );
  return [first!, ...rest.filter(({ name }) => name).toSorted((a, b) => a.name.localeCompare(b.name))];
}

export async function personNamed(name: string): Promise<Person | undefined> {
  const namesakes = (await listPeople()).filter((person) => isSameName(person.name, name));
  return namesakes.find(({ id }) => id === own.person) ?? namesakes[0];
}

export async function findOrAddPerson(name: string, given?: Partial<Settings>): Promise<Person> {
  return (await personNamed(name)) ?? addPersonNamed(name, given);
}

/** It rejects if storage is blocked or full. */
export async function addPersonNamed(name: string, given?: Partial<Settings>): Promise<Person> {
  // From the name, so that two tabs which add the same person agree.
  const taken = laterPeople();
  const id = range(0, taken.length)
    .map((turn) => LATER_PERSON_PREFIX + hash(`${turn} ${name}`).toString(36))
    .find((each) => !taken.includes(each))!;
  await withLogbookOf(id, async ({ connection }) => {
    const erased = parseSettings((await connection.notes())?.settings);
    const settings = { ...FIRST_SETTINGS, ...given, name, changedAt: nextChange(erased) };
    if (await connection.note({ settings })) storeSettings(id, settings);
  });
  tellPeopleChanged();
  if (!storedSettings(id)) throw new Error('The person could not be stored.');
  return { id, name };
}

export async function hasDocuments(logbook: Logbook): Promise<boolean> {
  const rows = await logbook.connection.attempt((database) => database.getAll('documents'));
  if (!rows?.length) return false;
  // A first visit has none, and is spared the schemas.
  const { isDeleted } = await import('./rules/document');
  return rows.some(({ doc }) => !isDeleted(doc as Doc));
}

/** Whether nothing has been played or written in it. */
export async function isUnused(logbook: Logbook): Promise<boolean> {
  await new Reader(logbook).reach('', true);
  const hasPlayed = await logbook.connection.attempt(async (database) => {
    for await (const { value } of database.transaction('games').store)
      if (!value.lists.some(([, list]) => list === 'dealt')) return true;
    return (await database.count('aside')) > 0;
  });
  // One that could not be read may hold anything, unless storage is blocked altogether.
  if (hasPlayed ?? (await logbook.connection.reach()) !== 'blocked') return false;
  return logbook.outbox.parcels.size === 0 && !(await hasDocuments(logbook));
}
