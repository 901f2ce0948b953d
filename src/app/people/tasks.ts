import type { Problem } from '../../core/result';
import { eraseEverything } from '../../logbook/erase';
import { logbook } from '../../logbook/logbook';
import {
  findOrAddPerson,
  isUnused,
  listPeople,
  type Person,
  personNamed,
  withLogbookOf,
} from '../../logbook/people';
import { tellPeopleChanged } from '../../platform/company';
import { becomePerson, openNewTabsAs } from '../../platform/person';
import { changeSettings, useSettings } from '../../platform/settings';

const NO_STORAGE: Problem = {
  problem: 'This browser’s storage is blocked or full, so it cannot keep people apart.',
};

/** A first person who has no name, and has done nothing, is nobody yet. */
export async function peopleToShow(): Promise<Person[]> {
  const [first, ...rest] = await listPeople();
  return first!.name || first!.id === logbook.person || !(await withLogbookOf(first!.id, isUnused))
    ? [first!, ...rest]
    : rest;
}

export async function switchTo(person: string): Promise<Problem | undefined> {
  // What is held only in memory would be lost.
  if (!(await logbook.outbox.flush())) return NO_STORAGE;
  openNewTabsAs(person);
  becomePerson(person);
  return undefined;
}

export async function addPerson(name: string): Promise<Problem | undefined> {
  if (await personNamed(name))
    return { problem: `There is someone called ${name} here already. Add an initial.` };
  if (!useSettings.getState().name && (await isUnused(logbook))) {
    changeSettings({ name });
    return undefined;
  }
  const person = await findOrAddPerson(name).catch(() => undefined);
  return person ? switchTo(person.id) : NO_STORAGE;
}

/** Of anyone but the person who is using this tab. */
export async function removePerson(person: string): Promise<Problem | undefined> {
  const isErased = await withLogbookOf(person, eraseEverything);
  tellPeopleChanged();
  return isErased ? undefined : { problem: 'This browser would not erase its storage. Nothing was changed.' };
}
