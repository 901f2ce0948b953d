// The outside of an assignment's link, which can be read without knowing any form of question.
import { parseJson } from '../../core/json';
import { outgrows } from '../../core/json-size';
import { unpack } from '../../core/packing';
import type { Problem } from '../../core/result';

/** A link begins with the version of the assignment whose fields it holds. */
export const ASSIGNMENT_VERSION = 4;

/** More than the longest questions that can be set, each with a picture, and than any file of them. */
export const MOST_UNPACKED = 30_000_000;
/** 200 for each of 60 questions, and 120 for each of 20 trials in 30 tasks. */
export const MOST_VALUES = 84_000;

export type Holder = 'pupil' | 'teacher';

/** What is packed for a teacher begins with it, so that no change to a pupil's address makes theirs. */
export const TEACHER = 'teacher';
/** And a test's paper with this. */
export const TEST = 'test';

export const LINKS: Record<Holder, { address: string; pattern: RegExp }> = {
  pupil: { address: '/work?a=', pattern: /#\/work\?a=([\w-]+)/i },
  teacher: { address: '/teach?copy=', pattern: /#\/teach\?copy=([\w-]+)/i },
};

export const DAMAGED: Record<Holder, Problem> = {
  pupil: { problem: 'The link is damaged or was cut short. Ask your teacher for it again, or for its file.' },
  teacher: {
    problem:
      'This is not a whole teacher’s link. Copy it again from “Mark on another device”, or use its file.',
  },
};

/** It has passed its checksum, and no schema. */
export interface Contents {
  version: number;
  isTest: boolean;
  ruled: [string, unknown][];
  more: Record<string, unknown>;
  id: unknown;
  title: unknown;
  items: unknown[];
}

export async function openEnvelope(packed: string, holder: Holder): Promise<Contents | Problem> {
  const version = Number(packed[0]);
  if (version > ASSIGNMENT_VERSION)
    return { problem: 'The link comes from a newer release of Fogbound. Update, and open it again.' };
  const bytes = version > 0 && (await unpack(packed.slice(1), MOST_UNPACKED));
  if (!bytes || outgrows(new Uint8Array(bytes), MOST_VALUES)) return DAMAGED[holder];
  const fields: unknown[] = [parseJson(new TextDecoder().decode(bytes))].flat();
  const head = fields[0] === TEACHER || fields[0] === TEST ? fields.shift() : undefined;
  if ((head === TEACHER) !== (holder === 'teacher')) return DAMAGED[holder];
  const ruled = head === TEACHER && version > 1 ? Object.entries(fields.shift() ?? {}) : [];
  const more = { ...(typeof fields[0] === 'object' && (fields.shift() as object)) };
  const [id, title, ...items] = fields;
  return { version, isTest: head === TEST, ruled, more, id, title, items };
}

/** From a link, or from a file or a message that has one. */
export function findPackedWork(text: string, holder: Holder): string | undefined {
  return LINKS[holder].pattern.exec(text)?.[1];
}
