import { groupBy, sum } from '../../../core/lists';
import { type Random, seededRandom } from '../../../core/random';
import { countOfWidth, deductionsIn } from '../prover/deductions';
import { everyLayout, solveFully, treasureSpots } from '../prover/layouts';
import { type Placed, spotFinder, spotsFor, type TreasureNote } from '../rules/notes';
import { DEMANDS, type Grade, type Puzzle } from '../rules/puzzle';
import {
  countOf,
  EVERYWHERE,
  has,
  LANDING,
  only,
  QUICKSANDS,
  setOf,
  spread,
  SQUARES,
  squaresIn,
} from '../rules/squares';
import { layTrail } from './trail';
import { trueTreasureNotes } from './true-notes';

const FIRM_SQUARES = SQUARES.length - QUICKSANDS;

/** The last note about the treasure cannot be reached until all but this many squares can. */
export const FINAL_SQUARES = 4;

const BURIALS_TRIED = 200;

function drawLayout(random: Random): number {
  for (;;) {
    const sand = setOf(random.shuffle(squaresIn(EVERYWHERE ^ only(LANDING))).slice(0, QUICKSANDS));
    if (spread(only(LANDING), ~sand) === (EVERYWHERE & ~sand)) return sand;
  }
}

/** Whether the notes find the treasure with the whole map, and only with it, and only all together. */
function isClimax(sand: number, treasure: number, notes: TreasureNote[]): boolean {
  // The landing counts here, so that nobody need remember that the treasure is never there.
  const spots = notes.reduce((set, note) => set & spotsFor(note, sand), EVERYWHERE & ~sand);
  return (
    spots === only(treasure) &&
    notes.every((note) => countOf(spotFinder(notes.filter((other) => other !== note))(sand)) > 1) &&
    countOf(treasureSpots(everyLayout(), notes, 3)) > 2
  );
}

/** The squares that even a player who sees every proof comes to last. */
export function finalSquares(puzzle: Puzzle): number {
  const { waves } = solveFully(puzzle);
  const openBefore = (index: number): number => sum(waves.slice(0, index).map(countOf));
  return waves.reduce(
    (set, wave, index) => (openBefore(index) >= FIRM_SQUARES - FINAL_SQUARES ? set | wave : set),
    0,
  );
}

/** Puts two or three notes about the treasure on squares that have none, the last of them among the final few. */
function bury(grade: Grade, sand: number, trail: Placed[], random: Random): Puzzle | undefined {
  const blanks = EVERYWHERE & ~sand & ~setOf(trail.map(({ at }) => at));
  const final = finalSquares({ grade, sand, treasure: 0, notes: trail });
  const [last, ...late] = random.shuffle(squaresIn(blanks & final));
  if (last === undefined) return undefined;
  const squares = [last, ...random.shuffle(squaresIn(blanks & ~final)), ...late].slice(
    0,
    grade === 'easy' ? 2 : random.int(2, 3),
  );

  for (let attempt = 0; squares.length > 1 && attempt < BURIALS_TRIED; attempt++) {
    const treasure = random.pick(squaresIn(EVERYWHERE & ~sand & ~only(LANDING)));
    const byKind = [...groupBy(trueTreasureNotes(sand, treasure), ({ kind }) => kind).values()];
    const notes = random.shuffle(byKind).slice(0, squares.length).map(random.pick);
    if (notes.length < squares.length || !isClimax(sand, treasure, notes)) continue;
    const all = [...trail, ...notes.map((note, index) => ({ at: squares[index]!, note }))];
    const puzzle = { grade, sand, treasure, notes: all.toSorted((a, b) => a.at - b.at) };
    // What the notes say of the treasure can give away a square too, so it is graded afresh.
    const { width, count } = DEMANDS[grade];
    const made = deductionsIn(puzzle.notes, width);
    return made && countOfWidth(made, width) >= count && has(finalSquares(puzzle), last) ? puzzle : undefined;
  }
  return undefined;
}

/** It depends on the seed alone. A layout that yields no puzzle of the grade is dropped for another. */
export function generate(grade: Grade, seed: number): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const sand = drawLayout(random);
    const trail = layTrail(sand, grade, random);
    const puzzle = trail && bury(grade, sand, trail, random);
    if (puzzle) return puzzle;
  }
}
