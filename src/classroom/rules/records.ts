// What the logbook keeps for a teacher; docs/formats.md describes it.
import * as v from 'valibot';
import { GameId } from '../../core/fields';
import { beginsMoves } from '../../core/move-list';
import { type Kind, recordFields } from '../../logbook/rules/kind';
import { ItemSchema } from '../../questions/own/item';
import { Title, WorkSchema } from './work';

export const MOST_IN_PACK = 10_000;

const PackFields = v.object({
  ...recordFields('pack', 1),
  title: Title,
  items: v.pipe(v.array(ItemSchema), v.maxLength(MOST_IN_PACK)),
  /** A word for each edit, so that a later version can be told from one that was edited elsewhere. */
  edits: v.string(),
});
export type PackRecord = v.InferOutput<typeof PackFields>;

export const PACKS: Kind<PackRecord> = {
  name: 'pack',
  version: 1,
  schema: PackFields,
  begins: (first, second) => beginsMoves(first.edits, second.edits),
  file: () => ({ place: 'teach', stage: 'done' }),
};

const AssignmentFields = v.object({ ...recordFields('assignment', 1), ...WorkSchema.entries });
export type AssignmentRecord = v.InferOutput<typeof AssignmentFields>;

export const ASSIGNMENTS: Kind<AssignmentRecord> = {
  name: 'assignment',
  version: 1,
  schema: AssignmentFields,
  begins: (first, second) =>
    JSON.stringify([first.title, first.items]) === JSON.stringify([second.title, second.items]),
  file: () => ({ place: 'teach', stage: 'done' }),
};

/** One paste into a report. It never changes, so the pastes of two devices simply add up. */
const PasteFields = v.object({
  ...recordFields('paste', 1),
  assignment: GameId,
  codes: v.array(v.string()),
  /** The line around each code that could not be read. */
  damaged: v.array(v.string()),
});
export type PasteRecord = v.InferOutput<typeof PasteFields>;

export function pastesFor(assignment: string): string {
  return `for ${assignment}`;
}

export const PASTES: Kind<PasteRecord> = {
  name: 'paste',
  version: 1,
  schema: PasteFields,
  begins: (first, second) => String([first.codes, first.damaged]) === String([second.codes, second.damaged]),
  file: ({ assignment, playedAt }) => ({
    place: 'teach',
    stage: 'done',
    lists: [[pastesFor(assignment), playedAt]],
  }),
};
