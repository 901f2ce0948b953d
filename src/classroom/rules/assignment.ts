// A teacher's copy of an assignment, as a document with a part for each code; docs/formats.md describes it.
import * as v from 'valibot';
import { DayField, GameId, Moment } from '../../core/fields';
import {
  type Doc,
  type DocumentKind,
  documentSchema,
  type Edits,
  partsIn,
} from '../../logbook/rules/document';
import { ASSIGNMENT_VERSION } from './envelope';
import { wideHash } from './part-name';
import { type Work, WorkSchema } from './work';

export const LONGEST_COMMENT = 1500;

const SetSchema = v.pipe(
  v.omit(WorkSchema, ['id', 'due']),
  v.check(({ items, tasks = [] }) => items.length + tasks.length > 0),
);

/** A code, or the line around one that could not be read. Namesakes are numbered in the order of `at`. */
const PastedSchema = v.object({
  text: v.string(),
  at: Moment,
  isDamaged: v.optional(v.literal(true)),
  /** A + or a - for each question, as it was marked when it was pasted. Version 2 kept none. */
  marks: v.optional(v.string()),
  /** It was made from files in a folder, before any code came from their pupil. */
  isFileAlone: v.optional(v.literal(true)),
});

export type Pasted = v.InferOutput<typeof PastedSchema>;

/** What the teacher said to a later release's marks. It is a part of its own, so that no paste on another device replaces it. */
const DecidedSchema = v.object({ marks: v.string(), declined: v.optional(v.string()) });

export type Decided = v.InferOutput<typeof DecidedSchema>;

export interface KeptCode extends Pasted {
  /** What the parts that are about it have in their names. */
  key: string;
  decided?: Decided;
  /** Once its programs have been run: for each task, a + or a - for each check, or nothing if it has no program. */
  checked?: string[];
  /** The marks that the teacher gave this pupil alone, by place. Tasks come after the questions. */
  changed?: Record<string, boolean | null>;
  /** By place, and under `all` for the whole. */
  comment?: Record<string, string>;
  /** When the teacher said that this is the one of a pupil's codes that counts. */
  chosen?: number;
  /** Not stored: the pupil's own code, which has whatever a file alone lacks. */
  under?: KeptCode;
}

/** The sorts of part that are named for a code: `checked <key>`, and `comment <key> <place>`. */
const ABOUT_A_CODE = ['decided', 'checked', 'changed', 'comment', 'chosen'];

export interface Assignment extends Work {
  editedAt: number;
  classId?: string;
  /** The ids of pupils who need not do it. */
  excused: string[];
  codes: KeptCode[];
  damaged: string[];
  /** Whether the teacher has said that an answer is right, by the name of its part. */
  rulings: Map<string, boolean>;
  /** The places of questions and tasks that do not count. */
  dropped: number[];
}

/** By its hash, so that the mark of one that was removed says nothing of the pupil. */
function partFor(text: string): string {
  return `code ${wideHash(text)}`;
}

export function deciding(codes: KeptCode[]): Edits {
  return Object.fromEntries(codes.map(({ key, decided }) => [`decided ${key}`, decided ?? null]));
}

export function pasting(codes: Omit<Pasted, 'at'>[], damaged: string[], now: number): Edits {
  const all = [...codes, ...damaged.map((text) => ({ text, isDamaged: true as const }))];
  return Object.fromEntries(
    all.map((pasted, index) => [partFor(pasted.text), { ...pasted, at: now + index }]),
  );
}

/** The parts that hold the teacher's comments and changed marks. */
function saidOf({ key, changed = {}, comment = {} }: KeptCode): [name: string, value: unknown][] {
  return Object.entries({ changed, comment }).flatMap(([sort, said]) =>
    Object.entries(said).map(([place, value]): [string, unknown] => [`${sort} ${key} ${place}`, value]),
  );
}

/** With all that the teacher has said of them, though `others` keep what they had from them. */
export function removing({ codes }: Assignment, texts: string[], others: KeptCode[] = []): Edits {
  const said = codes.filter(({ text }) => texts.includes(text)).flatMap(saidOf);
  const stored = new Map(codes.flatMap(saidOf));
  return Object.fromEntries([
    ...others.flatMap(saidOf).filter(([name]) => !stored.has(name)),
    ...[...texts.map(partFor), ...said.map(([name]) => name)].map((name) => [name, undefined] as const),
  ]);
}

/** Parts from version 1 have the lowest stamp, so that any later change outranks them. */
function withOldParts(id: string, editedAt: number, values: Edits): Doc {
  const parts = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, [0, value] as [number, unknown]]),
  );
  return { kind: 'assignment', v: 2, id, life: 0, editedAt, parts };
}

function pastedIn({ parts }: Doc): KeptCode[] {
  const codes = new Map<string, Record<string, unknown>>();
  for (const [name, [, value]] of Object.entries(parts)) {
    const [sort, key = '', place] = name.split(' ') as [string, ...string[]];
    if (value === undefined || (sort !== 'code' && !ABOUT_A_CODE.includes(sort))) continue;
    const code = codes.get(key) ?? codes.set(key, { key }).get(key)!;
    if (sort === 'code') Object.assign(code, value);
    else code[sort] = place ? { ...(code[sort] as object), [place]: value } : (value ?? undefined);
  }
  return ([...codes.values()] as Partial<KeptCode>[])
    .filter((code): code is KeptCode => code.text !== undefined)
    .toSorted((a, b) => a.at - b.at || (a.text < b.text ? -1 : 1));
}

function viewAssignment(doc: Doc): Assignment | undefined {
  const valueOf = <T>(name: string): T | undefined => (doc.parts[name]?.[1] ?? undefined) as T | undefined;
  const flagged = (sort: string): string[] =>
    partsIn<boolean>(doc, sort).flatMap(({ name, value }) => (value ? [name.split(' ')[1]!] : []));
  const [work, pasted] = [valueOf<Omit<Work, 'id'>>('work'), pastedIn(doc)];
  const rulings = partsIn<boolean | null>(doc, 'ruling').flatMap(({ name, value }) =>
    value === null ? [] : [[name, value] as const],
  );
  return (
    work && {
      ...work,
      id: doc.id,
      editedAt: doc.editedAt,
      classId: valueOf('class'),
      due: valueOf('due'),
      excused: flagged('excused'),
      codes: pasted.filter(({ isDamaged }) => !isDamaged),
      damaged: pasted.filter(({ isDamaged }) => isDamaged).map(({ text }) => text),
      rulings: new Map(rulings),
      dropped: flagged('dropped').map(Number),
    }
  );
}

export const ASSIGNMENTS: DocumentKind<Assignment> = {
  name: 'assignment',
  plural: 'Assignments',
  piece: 'code',
  version: ASSIGNMENT_VERSION,
  upgrades: {
    1: ({ id, playedAt, title, items }: Work & { playedAt: number }) =>
      withOldParts(id, playedAt, { work: { title, items } }),
  },
  absorbs: {
    paste: ({
      assignment,
      playedAt,
      codes,
      damaged,
    }: { assignment: string; playedAt: number } & Record<'codes' | 'damaged', string[]>) =>
      withOldParts(
        assignment,
        playedAt,
        pasting(
          codes.map((text) => ({ text })),
          damaged,
          playedAt,
        ),
      ),
  },
  // What is undone is null and not removed, so that an import does not offer it back.
  schema: documentSchema('assignment', {
    work: SetSchema,
    class: v.nullable(GameId),
    due: v.nullable(DayField),
    excused: v.boolean(),
    code: PastedSchema,
    decided: v.nullable(DecidedSchema),
    checked: v.array(v.string()),
    changed: v.nullable(v.boolean()),
    comment: v.pipe(v.string(), v.maxLength(LONGEST_COMMENT)),
    chosen: Moment,
    ruling: v.nullable(v.boolean()),
    dropped: v.boolean(),
  }),
  view: viewAssignment,
};
