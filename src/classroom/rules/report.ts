import { sum } from '../../core/lists';
import { nameKey } from '../../core/namesakes';
import { capitalised, listed, plural, sentences } from '../../core/words';
import type { Assignment, Decided, KeptCode } from './assignment';
import { type Given, type HandIn, readCode } from './code';
import { type Entrant, entrantsOf, placesCounted } from './entrants';
import { contained, isFor, type Mark, type Marker, signsOf } from './marks';
import { type Tallied, type TalliedExercise, tallyExercises, tallyQuestion } from './tally';

/** A code that this release would mark differently. */
export interface Remarking {
  code: KeptCode;
  /** What is kept if the teacher takes the changes, and if not. */
  taken: Decided;
  declined: Decided;
  changes: { number: number; answer: string; isRight: boolean }[];
}

export interface ClassReport {
  entrants: Entrant[];
  pupils: number;
  questions: Tallied[];
  exercises: TalliedExercise[];
  /** How many questions and programs count. */
  outOf: number;
  /** Sound codes, for other assignments. */
  strays: (HandIn & { code: string })[];
  remarkings: Remarking[];
}

export function straysIn({ id, items, codes }: Assignment): ClassReport['strays'] {
  return codes.flatMap(({ text }) => {
    const handIn = readCode(text);
    return isFor(id, items, handIn) ? [] : [{ ...handIn, name: contained(handIn.name), code: text }];
  });
}

export function makeReport(
  work: Assignment,
  markers: Marker[],
  found = entrantsOf(work, markers),
): ClassReport {
  const { dropped } = work;
  const { compare } = new Intl.Collator('en', { numeric: true });
  const entrants = found.toSorted((a, b) => compare(nameKey(a.label), nameKey(b.label)));

  const remarkings = entrants.flatMap(({ code: pasted, marks, handIn: { answers } }): Remarking[] => {
    const today = markers.map(({ isRightToday }, at) => isRightToday(answers[at] as Given));
    const offered = marks.map(({ wasRight, isRuled, isChanged }, at) =>
      isRuled || isChanged || dropped.includes(at) ? wasRight : today[at]!,
    );
    const changes = marks.flatMap(({ answer, wasRight }, at) =>
      wasRight === offered[at] ? [] : [{ number: at + 1, answer, isRight: !wasRight }],
    );
    if (changes.length === 0 || signsOf(today) === pasted.decided?.declined) return [];
    const declined = { marks: signsOf(marks.map(({ wasRight }) => wasRight)), declined: signsOf(today) };
    return [{ code: pasted, changes, taken: { marks: signsOf(offered) }, declined }];
  });

  const marksOn = (at: number, areCounted: boolean): Mark[] =>
    entrants.filter(({ isCounted }) => isCounted === areCounted).map(({ marks }) => marks[at]!);
  const tallies = markers.map(({ question }, at) => ({
    ...tallyQuestion(question, marksOn(at, true), marksOn(at, false)),
    number: at + 1,
    isDropped: dropped.includes(at),
  }));
  return {
    entrants,
    pupils: entrants.filter(({ isCounted }) => isCounted).length,
    questions: tallies,
    exercises: tallyExercises(work, entrants),
    outOf: placesCounted(work).length,
    strays: straysIn(work),
    remarkings,
  };
}

/** The class's one average: of the code that counts for each pupil, where a question that was left is not right. */
export function averageOf({ entrants, pupils }: ClassReport): number {
  return Number((sum(entrants.map(({ isCounted, right }) => (isCounted ? right : 0))) / pupils).toFixed(1));
}

/** What sets a row apart, if anything does. */
export function remarkOn({
  code,
  handIn: { attempt },
  isCounted,
  isNamesake,
  isLate,
  marks,
}: Entrant): string {
  const unanswered = marks.filter(({ outcome }) => outcome === 'unanswered').length;
  const remarks = [
    !isCounted && `attempt ${attempt}, not counted`,
    isCounted && attempt > 1 && `attempt ${attempt}`,
    isCounted && isLate && 'late',
    isCounted && isNamesake && 'namesake, or another device',
    unanswered > 0 &&
      (code.isFileAlone && !code.under ? 'a file, with no answers' : `stopped with ${unanswered} left`),
  ];
  return capitalised(remarks.filter(Boolean).join('; '));
}

/** What the figures would not show. */
export function notesOn({ entrants, questions, exercises }: ClassReport): string {
  const counted = entrants.filter(({ isCounted }) => isCounted);
  const marks = counted.flatMap((entrant) => [
    ...entrant.marks,
    ...exercises.map(({ at }) => entrant.programs[at]!),
  ]);
  const late = counted.filter(({ isLate }) => isLate).length;
  const dropped = Object.entries({ question: questions, exercise: exercises }).flatMap(([sort, all]) => {
    const count = all.filter(({ isDropped }) => isDropped).length;
    return count > 0 ? [plural(count, sort)] : [];
  });
  return sentences([
    marks.some(({ outcome }) => outcome === 'waiting') && 'Some programs are not marked yet.',
    marks.some(({ outcome }) => outcome === 'unanswered') &&
      `${exercises.length > 0 ? 'Anything' : 'A question'} that a pupil left counts as not right.`,
    late > 0 && `${late} handed in late.`,
    dropped.length > 0 && `${listed(dropped)} dropped.`,
    marks.some(({ isChanged }) => isChanged) && 'A star shows a mark that you changed.',
  ]);
}
