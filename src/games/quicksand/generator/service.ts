import { hintFor } from '../prover/hints';
import { solveFully } from '../prover/layouts';
import { reviewCrossing } from '../prover/review';
import { makeCode } from '../rules/code';
import type { Grade, Puzzle } from '../rules/puzzle';
import { generate } from './generate';

/** What the page may ask a Quicksand worker. */
export const quicksandService = {
  generate: (grade: Grade, seed: number): string => makeCode(generate(grade, seed)),
  isSolvable: (puzzle: Puzzle): boolean => solveFully(puzzle).isSolved,
  hint: hintFor,
  review: reviewCrossing,
};
