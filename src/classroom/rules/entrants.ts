// Whose each code is, what it scored, and which of a pupil's counts. The report and the gradebook both start here.
import { localDay } from '../../core/days';
import { groupBy, minBy } from '../../core/lists';
import { nameKey } from '../../core/namesakes';
import { remembering } from '../../core/remembering';
import type { Assignment, KeptCode } from './assignment';
import { type HandIn, readCode, UNANSWERED } from './code';
import { contained, isFor, type Mark, type Marker } from './marks';
import { laidOver, withEarlierWord } from './succession';
import { isMarked } from './task';

export interface ProgramMark {
  /** The teacher's word, if there is one. It is `waiting` until its checks have been run here. */
  outcome: Mark['outcome'] | 'waiting';
  /** A + or a - for each. */
  checks: string;
  isChanged?: boolean;
}

/** Someone on a class's list. */
interface Known {
  id: string;
  name: string;
}

/** Undefined if it is not known who gave this name, with this number. */
export type Identify = (name: string, number: number) => Known | undefined;

export interface Entrant {
  code: KeptCode;
  handIn: HandIn;
  pupil?: Known;
  /** As the class's list has it, or else as it was typed, and numbered where two pupils share it. */
  label: string;
  isNamesake: boolean;
  /** One of each pupil's codes is counted in the class's figures. */
  isCounted: boolean;
  /** None of this pupil's was finished in time. */
  isLate: boolean;
  marks: Mark[];
  /** One for each task. */
  programs: ProgramMark[];
  /** Of all that counts. */
  right: number;
}

const BARE = { attempt: null, answer: '', ruling: '', isRuled: false };
const KEPT: Record<Mark['outcome'], Mark> = {
  right: { ...BARE, outcome: 'right', wasRight: true },
  wrong: { ...BARE, outcome: 'wrong', wasRight: false },
  unanswered: { ...BARE, outcome: 'unanswered', wasRight: false },
};

/** The places of the questions, and then of the tasks, that are marked and have not been dropped. */
export function placesCounted({ items, tasks = [], dropped }: Assignment): number[] {
  return [...items.map(() => true), ...tasks.map(isMarked)].flatMap((counts, place) =>
    counts && !dropped.includes(place) ? [place] : [],
  );
}

export function outcomeAt({ marks, programs }: Entrant, place: number): ProgramMark['outcome'] {
  return (marks[place] ?? programs[place - marks.length]!).outcome;
}

/** Any other question's marks can be read from the codes, without its words. */
export function needsMarker({ id, items, codes, rulings }: Assignment, place: number): boolean {
  return (
    codes.some(
      ({ text, marks, decided }) =>
        (decided?.marks ?? marks) === undefined && isFor(id, items, readCode(text)),
    ) || [...rulings.keys()].some((name) => name.startsWith(`ruling ${place} `))
  );
}

function withChange<T extends Mark | ProgramMark>(mark: T, isRight?: boolean | null): T {
  return typeof isRight === 'boolean'
    ? { ...mark, outcome: isRight ? 'right' : 'wrong', isChanged: true }
    : mark;
}

function marksOf(work: Assignment, markers: (Marker | undefined)[], code: KeptCode, handIn: HandIn): Mark[] {
  const kept = code.decided?.marks ?? code.marks;
  return handIn.answers.map((given, at) => {
    const marker = markers[at];
    const wasRight = kept === undefined ? Boolean(marker?.wasRightThen(given)) : kept[at] === '+';
    const mark =
      marker?.mark(given, wasRight, work.rulings) ??
      KEPT[given === UNANSWERED ? 'unanswered' : wasRight ? 'right' : 'wrong'];
    return withChange(mark, code.changed?.[at]);
  });
}

function programMarksOf({ items, tasks = [] }: Assignment, code: KeptCode, handIn: HandIn): ProgramMark[] {
  return tasks.map((task, at) => {
    const checks = code.checked?.[at] ?? '';
    const isWaiting = !code.checked && handIn.programs !== undefined && isMarked(task);
    const outcome = isWaiting ? 'waiting' : !checks ? 'unanswered' : checks.includes('-') ? 'wrong' : 'right';
    return withChange<ProgramMark>({ outcome, checks }, code.changed?.[items.length + at]);
  });
}

/** A pupil's codes, from the device that finished first, and then by attempt. */
function inOrderMade(theirs: Entrant[]): Entrant[] {
  const byDay = theirs.toSorted((a, b) => (a.handIn.day ?? '').localeCompare(b.handIn.day ?? ''));
  return [...groupBy(byDay, ({ handIn }) => handIn.pupil).values()].flatMap((attempts) =>
    attempts.toSorted((a, b) => a.handIn.attempt - b.handIn.attempt),
  );
}

/** A first answer stands, but a program can be improved, and comes with the same first answers. */
function countedAmong(theirs: Entrant[], { tasks, test }: Assignment): Entrant {
  const chosen = theirs.filter(({ code }) => code.chosen);
  const first = theirs[0]!;
  if (chosen.length > 0) return minBy(chosen, ({ code }) => -code.chosen!)!;
  return tasks?.length && !test
    ? theirs.findLast(({ handIn }) => handIn.pupil === first.handIn.pupil)!
    : first;
}

/** Of those with one name. Where that is one pupil's, a file that came before their code joins it. */
function pupilsAmong(alike: Entrant[], work: Assignment): Entrant[][] {
  const apart = (some: Entrant[]): Entrant[][] =>
    alike[0]!.pupil ? [some] : [...groupBy(some, ({ handIn }) => handIn.pupil).values()];
  const own = alike.filter(({ code }) => !code.isFileAlone);
  if (own.length === 0 || own.length === alike.length || apart(own).length > 1) return apart(alike);
  const beneath = countedAmong(inOrderMade(own), work);
  return [alike.map((each) => (each.code.isFileAlone ? laidOver(each, beneath) : each))];
}

const keyOfName = remembering(nameKey);

/** Each pupil's are together. Marks are the ones kept with each code, and change only by the teacher's word. */
export function entrantsOf(
  work: Assignment,
  markers: (Marker | undefined)[],
  identify?: Identify,
): Entrant[] {
  const counted = placesCounted(work);
  const entrants: Entrant[] = [];
  for (const code of work.codes) {
    const handIn = readCode(code.text);
    if (!isFor(work.id, work.items, handIn)) continue;
    const pupil = identify?.(handIn.name, handIn.pupil);
    entrants.push({
      code,
      handIn,
      pupil,
      label: pupil?.name ?? contained(handIn.name),
      isNamesake: false,
      isCounted: false,
      // One that the teacher had in time is not late, whatever a pupil's clock said.
      isLate:
        work.due !== undefined && (handIn.day ?? '') > work.due && localDay(new Date(code.at)) > work.due,
      marks: [],
      programs: [],
      right: 0,
    });
  }

  function mark(entrant: Entrant): Entrant {
    entrant.marks = marksOf(work, markers, entrant.code, entrant.handIn);
    entrant.programs = programMarksOf(work, entrant.code, entrant.handIn);
    for (const place of counted) if (outcomeAt(entrant, place) === 'right') entrant.right++;
    return entrant;
  }

  const named = groupBy(entrants, ({ pupil, label }) => pupil ?? keyOfName(label));
  return [...named.values()].flatMap((alike) => {
    if (alike.length === 1) return Object.assign(mark(alike[0]!), { isCounted: true });
    const pupils = pupilsAmong(alike, work);
    return pupils.map(inOrderMade).flatMap((theirs, place) => {
      const isLate = theirs.every((each) => each.isLate);
      countedAmong(theirs, work).isCounted = true;
      for (const [at, each] of theirs.entries()) {
        if (work.tasks) each.code = withEarlierWord(work, each, theirs.slice(0, at));
        mark(each);
        each.isLate = isLate;
        if (pupils.length > 1)
          Object.assign(each, { isNamesake: true, label: `${each.label} (${place + 1})` });
      }
      return theirs;
    });
  });
}
