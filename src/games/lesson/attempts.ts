// Pupils' attempts at assignments, each in its pupil's own logbook.
import { openWork } from '../../classroom/opening';
import { MOST_PUPILS } from '../../classroom/rules/code';
import { addressOfWork } from '../../classroom/rules/link';
import type { Work } from '../../classroom/rules/work';
import { isSameName, mayBeSamePerson } from '../../core/namesakes';
import { seededRandom } from '../../core/random';
import { eraseEverything } from '../../logbook/erase';
import { sweepGameTexts } from '../../logbook/game-texts';
import { logbook } from '../../logbook/logbook';
import { moveOutFirstPerson } from '../../logbook/move-out';
import {
  findOrAddPerson,
  hasDocuments,
  isUnused,
  listPeople,
  type Person,
  personNamed,
} from '../../logbook/people';
import { Reader } from '../../logbook/reader';
import { freshSeed } from '../../platform/entropy';
import { becomePerson, FIRST_PERSON, laterPeople } from '../../platform/person';
import { changeSettings, useSettings } from '../../platform/settings';
import type { Dealt } from '../../questions/own/kept';
import { keepPictures } from '../../questions/pictures';
import { wholeWorkIn } from './pictures';
import { dealAttempt, dealNextAttempt, type Pupil } from './rules/attempt';
import { ALL_ATTEMPTS, attemptsAt, type LessonRecord, LESSONS } from './rules/record';
import { showLesson, startLessonFrom } from './store';

/** Most pupils have no documents, and then need none of the code that reads homework. */
async function withHomework(): Promise<typeof import('./homework-list') | undefined> {
  return (await hasDocuments(logbook)) ? import('./homework-list') : undefined;
}

/** The names that this person has given to teachers, each with its number. The latest is first. */
async function namesGiven(): Promise<Pick<Pupil, 'name' | 'pupil'>[]> {
  const attempts = await new Reader().list(LESSONS, ALL_ATTEMPTS);
  const homework = (await (await withHomework())?.listHomework()) ?? [];
  return [
    ...attempts.map(({ record }) => ({ ...record.work!, begunAt: record.playedAt })),
    ...homework,
  ].toSorted((a, b) => b.begunAt - a.begunAt);
}

/** They keep one number, so that a teacher who has said which Sam this is need not say it again. */
export async function pupilNumber(name: string): Promise<number> {
  return (
    (await namesGiven()).find((given) => isSameName(given.name, name))?.pupil ?? freshSeed() % MOST_PUPILS
  );
}

/** Someone here whom this name may mean, as Sam Jones may mean Sam, and who has not already answered to it. */
export async function possibleOwner(name: string): Promise<Person | 'this-person' | undefined> {
  if (await personNamed(name)) return undefined;
  const alike = (await listPeople()).filter((person) => mayBeSamePerson(person.name, name));
  if (!alike.some(({ id }) => id === logbook.person)) return alike[0];
  return (await namesGiven()).some((given) => given.name === name)
    ? 'this-person'
    : alike.find(({ id }) => id === logbook.person);
}

/** What this person last gave a teacher as their name, which may have a surname or capitals that their own lacks. */
export async function nameInClass(name: string): Promise<string> {
  return (await namesGiven()).find((given) => mayBeSamePerson(given.name, name))?.name ?? name;
}

/** The only logbook, if it has no name, becomes its first pupil's, unless it is a teacher's. */
async function isUnclaimed(): Promise<boolean> {
  await logbook.refiled;
  if (useSettings.getState().name) return false;
  return laterPeople().length === 0 && !(await hasDocuments(logbook));
}

/** Undefined if someone new is needed, and storage has no room for them. */
export async function personFor(name: string): Promise<string | undefined> {
  if (!(await personNamed(name)) && (await isUnclaimed())) changeSettings({ name, isPupil: true });
  // Where nothing can be stored there is only the one logbook, in memory.
  if ((await logbook.connection.reach()) === 'blocked') return logbook.person;
  return (await findOrAddPerson(name, { isPupil: true }).catch(() => undefined))?.id;
}

/** Loads the page again as that person's, where the assignment goes on. False if that would lose what is unwritten. */
export async function handOver(person: string, onLeaving: () => void): Promise<boolean> {
  if (!(await logbook.outbox.flush())) return false;
  const isSecondPupil =
    logbook.person === FIRST_PERSON && useSettings.getState().isPupil && laterPeople().length === 1;
  if (isSecondPupil && !(await logbook.connection.notes())?.isRefiling)
    await moveOutFirstPerson(logbook).catch(() => undefined);
  becomePerson(person, location.hash.slice(1), onLeaving, history.state);
  return true;
}

export function beginFirstAttempt(
  { id, title, due, language }: Work,
  questions: Dealt[],
  who: Pick<Pupil, 'name' | 'pupil' | 'homework'>,
): void {
  startLessonFrom(
    dealAttempt(questions, { id, title, due, ...who, attempt: 1 }, seededRandom(freshSeed()), language),
  );
}

/** What someone of this name has already done here. */
export interface Earlier {
  name: string;
  isFinished: boolean;
  open: () => void;
  /** Where there can be another attempt. */
  again?: () => void;
}

/** It begins an attempt, or else gives the furthest that this person has got under this name. */
export async function enterIsland(
  work: Work,
  questions: Dealt[],
  name: string,
  signal: AbortSignal,
): Promise<Earlier | undefined> {
  const attempts = await new Reader().list(LESSONS, attemptsAt(work.id));
  const latest = attempts.find(({ record }) => isSameName(record.work!.name, name));
  // For an earlier attempt too, in case its pictures were lost.
  const [dealt, pupil] = [await keepPictures(questions), await pupilNumber(name)];
  if (signal.aborted) return undefined;
  if (!latest) {
    beginFirstAttempt(work, dealt, { name, pupil });
    return undefined;
  }
  const { record } = latest;
  return {
    name: record.work!.name,
    isFinished: record.result !== undefined,
    open: () => showLesson(latest),
    again: record.result && (() => startLessonFrom(dealNextAttempt(record, seededRandom(freshSeed())))),
  };
}

/** Back to where the name is asked, since the next to play may be someone else. */
export async function reopenWork(record: LessonRecord): Promise<void> {
  const work = await wholeWorkIn(record);
  if (work) openWork(`#${await addressOfWork(work, 'pupil')}`, 'pupil');
  else location.hash = '/work';
}

/** Removes this person's every attempt and all their homework, and the person too if they have nothing else here. False if storage would not let it. */
export async function removeWork(): Promise<boolean> {
  for (const entry of await new Reader().list(LESSONS, ALL_ATTEMPTS))
    if (!(await logbook.discard(LESSONS, entry))) return false;
  const isDeleted = (await (await withHomework())?.deleteHomework()) ?? true;
  if (!isDeleted || !(await sweepGameTexts(logbook))) return false;
  const isGone = (await isUnused(logbook)) && (await eraseEverything(logbook));
  becomePerson(isGone ? FIRST_PERSON : logbook.person, `/work?removed=${isGone ? 'all' : 'work'}`);
  return true;
}
