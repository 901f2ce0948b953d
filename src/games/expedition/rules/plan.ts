// An island as a record spells it out. docs/formats.md describes it.
import * as v from 'valibot';
import { wholeNumber } from '../../../core/fields';
import { ITEMS } from './items';
import { CLUE_KINDS, ROUTES, STAGES } from './stages';

const Square = v.pipe(v.string(), v.regex(/^[A-I][1-9]$/));
const Word = v.pipe(v.string(), v.maxLength(300));

export const PlanSchema = v.object({
  stage: wholeNumber(0, STAGES.length - 1),
  route: v.picklist(ROUTES),
  turns: wholeNumber(1, 200),
  /** Rows from the north, in the symbols of `island.ts`. */
  ground: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.~^LWI]{5,9}$/))), v.maxLength(9)),
  treasure: Square,
  guardian: Word,
  chartClue: v.nullable(v.picklist(CLUE_KINDS)),
  obstacles: v.pipe(
    v.array(v.object({ at: Square, clue: v.nullable(v.picklist(CLUE_KINDS)), asks: Word })),
    v.maxLength(30),
  ),
  loot: v.pipe(v.array(v.object({ at: Square, item: v.picklist(ITEMS) })), v.maxLength(30)),
  terms: v.object({
    rationTurns: wholeNumber(1, 99),
    spyglassReach: wholeNumber(1, 9),
    treasurePoints: wholeNumber(0, 999),
    boatPoints: wholeNumber(0, 999),
  }),
});

export type Plan = v.InferOutput<typeof PlanSchema>;
