// The links that carry an assignment; docs/formats.md describes them.
import * as v from 'valibot';
import { pack } from '../../core/packing';
import { isProblem, type Problem } from '../../core/result';
import { readDocument } from '../../logbook/rules/document';
import type { Posed } from '../../questions/own/item';
import { type Assignment, ASSIGNMENTS } from './assignment';
import { DAMAGED, type Holder, LINKS, MOST_VALUES, openEnvelope, TEACHER, TEST } from './envelope';
import type { Paper } from './paper';
import { type LastWord, lastWordOn } from './rulings';
import { forPupils } from './task';
import { MOST_SET, type Work, WorkSchema } from './work';

/** Every chat app and course page takes a link this long, and its QR code still scans from a screen. */
export const LONGEST_SAFE_LINK = 2000;

/** Only a teacher's link has their last word. */
export interface Sent extends Work {
  lastWord?: LastWord;
}

/** The commonest kind of question is one string, which takes a tenth off a link: "1Which is port?|Right|Left". */
function shorten(item: Posed): Posed | string {
  if (item.form !== 'choice') return item;
  const { form: _, text, options, right, ...more } = item;
  const parts = [text, ...options];
  const isPlain =
    right.length === 1 && !Object.values(more).some(Boolean) && !parts.some((part) => part.includes('|'));
  return isPlain ? right[0] + parts.join('|') : item;
}

function lengthen(item: unknown): unknown {
  if (typeof item !== 'string') return item;
  const [text, ...options] = item.slice(1).split('|', MOST_VALUES);
  return { form: 'choice', text, options, right: [Number(item[0])] };
}

/** What few assignments have comes in an object before the id, so that a plain one's link pays nothing for it. */
async function addressOf(holder: Holder, head: unknown[], more: object, fields: unknown[]): Promise<string> {
  const all = [...head, ...(Object.values(more).some(Boolean) ? [more] : []), ...fields];
  return LINKS[holder].address + ASSIGNMENTS.version + (await pack(JSON.stringify(all)));
}

export async function addressOfWork(sent: Sent, holder: Holder): Promise<string> {
  const { id, title, items, tasks, test, topics, language, due, lastWord = {} } = sent;
  const fields = [id, title, ...items.map(shorten)];
  if (holder === 'teacher')
    return addressOf(holder, [TEACHER, lastWord], { tasks, test, topics, language, due }, fields);
  if (test) throw new Error('A test goes to pupils only as its paper.');
  return addressOf(holder, [], { tasks: tasks?.map(forPupils), language, due }, fields);
}

export function addressOfPaper({ id, title, questions, exercises, language, due }: Paper): Promise<string> {
  return addressOf('pupil', [TEST], { exercises, language, due }, [id, title, ...questions]);
}

function readWork(
  version: number,
  id: unknown,
  held: object,
  others: [string, unknown][],
): Assignment | undefined {
  const parts = Object.fromEntries([...others, ['work', held]].map(([name, value]) => [name, [0, value]]));
  const doc = readDocument([ASSIGNMENTS], {
    kind: ASSIGNMENTS.name,
    v: version,
    id,
    ...(version === 1 ? { ...held, playedAt: 0 } : { life: 0, editedAt: 0, parts }),
  });
  return typeof doc === 'string' ? undefined : ASSIGNMENTS.view(doc);
}

export function unpackWork(packed: string, holder: 'teacher'): Promise<Sent | Problem>;
export function unpackWork(packed: string, holder: Holder): Promise<Sent | Paper | Problem>;
export async function unpackWork(packed: string, holder: Holder): Promise<Sent | Paper | Problem> {
  const opened = await openEnvelope(packed, holder);
  if (isProblem(opened)) return opened;
  const { version, isTest, ruled, more, id, title, items } = opened;
  if (items.length > MOST_SET) return DAMAGED[holder];
  if (isTest)
    return (await import('./paper')).readPaper({ ...more, id, title, questions: items }) ?? DAMAGED[holder];
  const held = { ...more, title, items: items.map(lengthen) };
  const work = readWork(version, id, held, [...ruled, ['due', more.due]]);
  return work
    ? { ...v.parse(WorkSchema, work), lastWord: ruled.length > 0 ? lastWordOn(work) : undefined }
    : DAMAGED[holder];
}
