// A teacher's copy of an assignment, as a document with a part for each code; docs/formats.md describes it.
import * as v from 'valibot';
import { Moment } from '../../core/fields';
import {
  type Doc,
  type DocumentKind,
  documentSchema,
  type Edits,
  partsIn,
} from '../../logbook/rules/document';
import { wideHash } from './part-name';
import { type Work, WorkSchema } from './work';

const Questions = v.omit(WorkSchema, ['id']);

/** A code, or the line around one that could not be read. Namesakes are numbered in the order of `at`. */
const Pasted = v.object({ text: v.string(), at: Moment, isDamaged: v.optional(v.literal(true)) });

export interface Paste {
  codes: string[];
  damaged: string[];
}

export interface Assignment extends Work, Paste {
  editedAt: number;
}

/** By its hash, so that the mark of one that was removed says nothing of the pupil. */
function partFor(text: string): string {
  return `code ${wideHash(text)}`;
}

export function pasting({ codes, damaged }: Paste, now: number): Edits {
  const all = [...codes.map((text) => ({ text })), ...damaged.map((text) => ({ text, isDamaged: true }))];
  return Object.fromEntries(
    all.map((pasted, index) => [partFor(pasted.text), { ...pasted, at: now + index }]),
  );
}

export function removing(texts: string[]): Edits {
  return Object.fromEntries(texts.map((text) => [partFor(text), undefined]));
}

/** Parts from version 1 have the lowest stamp, so that any later change outranks them. */
function withOldParts(id: string, editedAt: number, values: Edits): Doc {
  const parts = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, [0, value] as [number, unknown]]),
  );
  return { kind: 'assignment', v: 2, id, life: 0, editedAt, parts };
}

function viewAssignment(doc: Doc): Assignment | undefined {
  const [work] = partsIn<Omit<Work, 'id'>>(doc, 'work');
  const pasted = partsIn<v.InferOutput<typeof Pasted>>(doc, 'code')
    .map(({ value }) => value)
    .toSorted((a, b) => a.at - b.at || (a.text < b.text ? -1 : 1));
  const texts = (isDamaged?: true): string[] =>
    pasted.filter((each) => each.isDamaged === isDamaged).map(({ text }) => text);
  return work && { ...work.value, id: doc.id, editedAt: doc.editedAt, codes: texts(), damaged: texts(true) };
}

export const ASSIGNMENTS: DocumentKind<Assignment> = {
  name: 'assignment',
  plural: 'Assignments',
  piece: 'code',
  version: 2,
  upgrades: {
    1: ({ id, playedAt, title, items }: Work & { playedAt: number }) =>
      withOldParts(id, playedAt, { work: { title, items } }),
  },
  absorbs: {
    paste: (paste: Paste & { assignment: string; playedAt: number }) =>
      withOldParts(paste.assignment, paste.playedAt, pasting(paste, paste.playedAt)),
  },
  schema: documentSchema('assignment', { work: Questions, code: Pasted }),
  view: viewAssignment,
};
