import { range } from '../../../core/lists';
import type { Crossing, Pointer, Slip } from '../rules/crossing';
import { describeSlip } from '../rules/narration';
import { AT_LANDING, knowing, type Known, type Sight, sightOf, unknownIn } from '../rules/puzzle';
import { has, LANDING, nameOf, only } from '../rules/squares';
import { type Lesson, lessonFrom, lessonOnTreasure, nextLesson } from './hints';
import { everyLayout, narrow, notesOf, prove } from './layouts';

/** One screen of a review. */
export interface Scene {
  opened: number;
  player: number;
  /** What had been proved by the end of it. */
  known: Known;
  text: string;
  pointer?: Pointer;
  slip?: Slip;
}

/** The deductions that lead to a square, without any that it could have done without. */
function lessonsTowards(sight: Sight, from: Known, square: number): Lesson[] {
  const chain: Lesson[] = [];
  for (let known = from; !has(known.firm, square); known = knowing(known, chain.at(-1)!.proved)) {
    const lesson = nextLesson(sight, known, only(square));
    // Only a record that was changed by hand has such a step.
    if (!lesson)
      return [{ notes: 0, square, proved: from, reason: `Nothing proved ${nameOf(square)} firm.` }];
    chain.push(lesson);
  }

  /** The same notes argued again in turn, if they still suffice. */
  function retold(lessons: Lesson[]): Lesson[] | undefined {
    let known = from;
    const told: Lesson[] = [];
    for (const lesson of lessons) {
      const notes = sight.notes.filter(({ at }) => has(lesson.notes, at));
      const proved = prove(narrow(everyLayout(), known), notesOf(notes), unknownIn(known));
      if (!has(proved.sand | proved.firm, lesson.square)) return undefined;
      told.push(lessonFrom(sight.opened, known, { notes, proved }, lesson.square));
      known = knowing(known, told.at(-1)!.proved);
    }
    return told;
  }
  return range(0, chain.length - 2).reduceRight(
    (kept, index) => retold(kept.toSpliced(index, 1)) ?? kept,
    chain,
  );
}

/** The whole solve, with the argument for each step. Each uses only what could be seen at the time. */
export function reviewCrossing({ puzzle, strides, slips, outcome }: Crossing): Scene[] {
  const scenes: Scene[] = [];
  let [opened, player, known] = [only(LANDING), LANDING, AT_LANDING];
  function teach({ notes, square, proved, reason }: Lesson): void {
    known = knowing(known, proved);
    scenes.push({ opened, player, known, text: reason, pointer: { notes, square } });
  }

  for (const index of range(0, strides.length)) {
    for (const slip of slips.filter(({ after }) => after === index))
      scenes.push({ opened, player, known, text: describeSlip(slip), slip });
    const square = strides[index]?.square;
    const sight = sightOf(puzzle, opened);
    if (square === undefined) break;

    if (outcome === 'won' && index === strides.length - 1) {
      player = square;
      while (!lessonOnTreasure(sight, known)) {
        const lesson = nextLesson(sight, known, 0);
        if (!lesson) break;
        teach(lesson);
      }
      const reason = `Every layout that fits the notes agrees: the treasure is at ${nameOf(square)}.`;
      teach(lessonOnTreasure(sight, known) ?? { notes: 0, square, proved: known, reason });
    } else if (has(known.firm, square)) {
      teach({ notes: 0, square, proved: known, reason: `As already shown, ${nameOf(square)} is firm.` });
    } else lessonsTowards(sight, known, square).forEach(teach);
    opened |= only(square);
    player = square;
  }
  return scenes;
}
