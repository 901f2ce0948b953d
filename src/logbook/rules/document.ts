// Something that is edited and deleted, and not played; docs/formats.md describes it.
import * as v from 'valibot';
import { Count, GameId, Moment } from '../../core/fields';
import {
  isLabelled,
  type Labelled,
  readStored,
  type Schema,
  type Unusable,
  type Versioned,
} from './versions';

/** With no value, it is the mark of a part that was removed. Of two, the one with the higher stamp stands. */
export type Part = [stamp: number, value?: unknown];

export interface Doc extends Labelled {
  /** How often it has been deleted or brought back: odd while it is deleted, when it has no parts. */
  life: number;
  /** Milliseconds since 1970. */
  editedAt: number;
  /** A part's name is its sort, and then an id if there can be several: `title`, `item 3f`. */
  parts: Record<string, Part>;
}

/** The new value of each part that changes, or undefined to remove it. */
export type Edits = Record<string, unknown>;

export interface DocumentKind<View extends { title: string } = { title: string }> extends Versioned<Doc> {
  /** What several are called, for players. */
  plural: string;
  /** What the parts that can be removed from one are called. */
  piece: string;
  /** Kinds that are no more, and how each becomes one of these. */
  absorbs?: Record<string, (older: never) => unknown>;
  /** Undefined if it is deleted, or lacks a part that it needs. */
  view: (doc: Doc) => View | undefined;
}

function sortOf(name: string): string {
  return name.split(' ', 1)[0]!;
}

export function isDeleted({ life }: Doc): boolean {
  return life % 2 === 1;
}

export function documentSchema(kind: string, sorts: Record<string, Schema<unknown>>): Schema<Doc> {
  const Name = v.pipe(
    v.string(),
    v.check((name) => Object.hasOwn(sorts, sortOf(name))),
  );
  const checked = ([name, [stamp, value]]: [string, Part]): [string, Part] => [
    name,
    value === undefined ? [stamp] : [stamp, v.parse(sorts[sortOf(name)]!, value, { abortEarly: true })],
  ];
  return v.pipe(
    v.object({
      kind: v.literal(kind),
      v: Count,
      id: GameId,
      life: Count,
      editedAt: Moment,
      parts: v.record(Name, v.tuple([Moment, v.unknown()])),
    }),
    v.transform((doc) => ({
      ...doc,
      parts: isDeleted(doc) ? {} : Object.fromEntries(Object.entries(doc.parts).map(checked)),
    })),
  );
}

export function readDocument(kinds: readonly DocumentKind[], data: unknown): Doc | Unusable {
  const absorb =
    isLabelled(data) &&
    kinds.find(({ absorbs = {} }) => Object.hasOwn(absorbs, data.kind))?.absorbs![data.kind];
  try {
    return readStored(kinds, absorb ? absorb(data as never) : data);
  } catch {
    return 'unreadable';
  }
}

/** The parts of one sort that have not been removed. */
export function partsIn<T>({ parts }: Doc, sort: string): { name: string; stamp: number; value: T }[] {
  return Object.entries(parts).flatMap(([name, [stamp, value]]) =>
    value !== undefined && sortOf(name) === sort ? [{ name, stamp, value: value as T }] : [],
  );
}

/** At the same stamp a removal stands, and otherwise the same one on every device. */
function supersedes([stamp, value]: Part, other: Part | undefined): boolean {
  if (stamp !== other?.[0]) return !other || stamp > other[0];
  return other[1] !== undefined && (value === undefined || JSON.stringify(value) > JSON.stringify(other[1]));
}

/** The order and number of merges make no difference. It gives the first itself if the second adds nothing. */
export function mergeDocuments(first: Doc | undefined, second: Doc): Doc {
  if (!first || first.life < second.life) return second;
  if (first.life > second.life) return first;
  const newer = Object.entries(second.parts).filter(([name, part]) => supersedes(part, first.parts[name]));
  if (newer.length === 0 && second.editedAt <= first.editedAt) return first;
  const editedAt = Math.max(first.editedAt, second.editedAt);
  return { ...first, editedAt, parts: { ...first.parts, ...Object.fromEntries(newer) } };
}

export function emptyDocument({ name, version }: Versioned<Doc>, id: string): Doc {
  return { kind: name, v: version, id, life: 0, editedAt: 0, parts: {} };
}

/** What to merge in, to make these edits. Each outranks the part that it saw, whatever the clocks say. It undoes a deletion. */
export function editOf(doc: Doc, edits: Edits, now: number): Doc {
  const parts = Object.entries(edits).map(([name, value]): [string, Part] => {
    const stamp = Math.max(now, (doc.parts[name]?.[0] ?? 0) + 1);
    return [name, value === undefined ? [stamp] : [stamp, value]];
  });
  return { ...doc, life: doc.life + (doc.life % 2), editedAt: now, parts: Object.fromEntries(parts) };
}

export function deletionOf(doc: Doc, now: number): Doc {
  return { ...doc, life: doc.life + 1 - (doc.life % 2), editedAt: now, parts: {} };
}

/** What a copy has that a deletion keeps out of the merged document, as the edits that would bring it back. */
export function deletedFrom(copy: Doc, merged: Doc): Edits {
  return Object.fromEntries(
    Object.entries(copy.parts).flatMap(([name, [, value]]) =>
      value !== undefined && merged.parts[name]?.[1] === undefined ? [[name, value]] : [],
    ),
  );
}
