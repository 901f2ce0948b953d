// An island as a save spells it out. docs/formats.md describes it.
import * as v from 'valibot';
import { wholeNumber } from '../../../core/fields';
import { splitMoves } from '../../../core/move-list';
import { isRefusal } from '../../../core/result';
import { parseQuestion } from '../../hunt/rules/notation';
import { playThrough } from '../../mug-drop/rules/notation';
import { LARGEST_SETUP, SMALLEST_SETUP } from '../../mug-drop/rules/position';
import { ITEMS } from './items';
import { CLUE_KINDS, ROUTES, STAGES } from './stages';

const Square = v.pipe(v.string(), v.regex(/^[A-I][1-9]$/));
const Side = wholeNumber(SMALLEST_SETUP, LARGEST_SETUP);
const GuardianText = v.pipe(
  v.string(),
  v.check((text) => parseQuestion(text)?.kind === 'guardian'),
);

const PuzzleSchema = v.variant('kind', [
  v.object({
    kind: v.literal('question'),
    text: v.pipe(
      v.string(),
      v.check((text) => /^[nap]/.test(text) && parseQuestion(text) !== undefined),
    ),
  }),
  v.pipe(
    v.object({
      kind: v.literal('mug'),
      setup: v.object({ board: Side, pieces: Side }),
      moves: v.pipe(v.string(), v.maxLength(60)),
      winIn: wholeNumber(1, 9),
    }),
    v.check(({ setup, moves }) => {
      const positions = playThrough(setup, splitMoves(moves));
      return !isRefusal(positions) && !positions.at(-1)!.result;
    }),
  ),
  v.object({ kind: v.literal('descent'), seed: wholeNumber(0, 2 ** 32 - 1), instead: GuardianText }),
  v.object({ kind: v.literal('print'), id: wholeNumber(1, 9999) }),
]);

export const PlanSchema = v.object({
  stage: wholeNumber(0, STAGES.length - 1),
  route: v.picklist(ROUTES),
  turns: wholeNumber(1, 200),
  /** Rows from the north, in the symbols of `island.ts`. */
  ground: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.~^LWI]{5,9}$/))), v.maxLength(9)),
  treasure: Square,
  guardian: GuardianText,
  chartClue: v.nullable(v.picklist(CLUE_KINDS)),
  obstacles: v.pipe(
    v.array(v.object({ at: Square, clue: v.nullable(v.picklist(CLUE_KINDS)), puzzle: PuzzleSchema })),
    v.maxLength(30),
  ),
  loot: v.pipe(v.array(v.object({ at: Square, item: v.picklist(ITEMS) })), v.maxLength(30)),
});

export type Plan = v.InferOutput<typeof PlanSchema>;
export type Puzzle = v.InferOutput<typeof PuzzleSchema>;
export type PuzzleOf<Kind extends Puzzle['kind']> = Extract<Puzzle, { kind: Kind }>;
