// A teacher's packs, assignments and reports, in the logbook.
import { appendMove } from '../core/move-list';
import { logbook } from '../logbook/logbook';
import type { Deal, Entry, GameRecord, Kind } from '../logbook/rules/kind';
import { familyOf } from '../logbook/rules/merge';
import { freshId, freshSeed } from '../platform/entropy';
import type { Item } from '../questions/own/item';
import {
  ASSIGNMENTS,
  MOST_IN_PACK,
  type PackRecord,
  PACKS,
  type PasteRecord,
  PASTES,
  pastesFor,
} from './rules/records';
import type { Work } from './rules/work';

function create<R extends GameRecord>(kind: Kind<R>, fields: Deal<R>, id = freshId()): Entry<R> {
  const record = { kind: kind.name, v: kind.version, id, playedAt: Date.now(), ...fields } as R;
  const entry = { key: `${familyOf(record)}0`, record };
  logbook.save(kind, entry);
  return entry;
}

export async function remove<R extends GameRecord>(kind: Kind<R>, entries: Entry<R>[]): Promise<void> {
  for (const entry of entries) await logbook.discard(kind, entry);
  logbook.tell('changed');
}

/** "abc-1", or "abc-1.1" for a copy that was edited elsewhere. */
export function nameInAddress({ key }: Entry): string {
  return key.split('/').slice(1).join('.').replace(/\.0$/, '');
}

export async function findByName<R extends GameRecord>(
  kind: Kind<R>,
  name: string,
): Promise<Entry<R> | null> {
  const [id, copy = '0'] = name.split('.');
  return (await logbook.get(kind, `${kind.name}/${id}/${copy}`)) ?? null;
}

export function createPack(title: string, items: Item[]): Entry<PackRecord> {
  return create(PACKS, { title, items, edits: '' });
}

let editing: Promise<unknown> = Promise.resolve();

/** Each edit starts from the pack as it is stored, so that quick edits, and another tab's, all stand. False if the pack is gone or full. */
export function editPack(
  { key }: Entry<PackRecord>,
  edit: (pack: PackRecord) => Partial<Pick<PackRecord, 'title' | 'items'>>,
): Promise<boolean> {
  const edited = editing.then(async () => {
    const before = (await logbook.get(PACKS, key))?.record;
    const record = before && {
      ...before,
      ...edit(before),
      edits: appendMove(before.edits, freshSeed().toString(36)),
      playedAt: Date.now(),
    };
    if (!record || record.items.length > MOST_IN_PACK) return false;
    logbook.save(PACKS, { key, record });
    return true;
  });
  editing = edited;
  return edited;
}

export function assignmentAddress(id: string): string {
  return `/teach?set=${id}`;
}

/** It takes the id of one that was set on another device. */
export function openAssignment({ id, title, items }: Omit<Work, 'id'> & { id?: string }): void {
  location.hash = assignmentAddress(create(ASSIGNMENTS, { title, items }, id).record.id);
}

export function pastesOf(assignment: string): Promise<Entry<PasteRecord>[]> {
  return logbook.list(PASTES, pastesFor(assignment));
}

/** Keeps what is new among them, and gives that. */
export async function addCodes(
  assignment: string,
  found: Pick<PasteRecord, 'codes' | 'damaged'>,
): Promise<typeof found> {
  const known = new Set(
    (await pastesOf(assignment)).flatMap(({ record }) => [...record.codes, ...record.damaged]),
  );
  const [codes, damaged] = [
    found.codes.filter((code) => !known.has(code)),
    found.damaged.filter((line) => !known.has(line)),
  ];
  if (codes.length + damaged.length > 0) create(PASTES, { assignment, codes, damaged });
  return { codes, damaged };
}

/** Takes codes, or damaged lines, out of a report. */
export async function removeCodes(assignment: string, unwanted: string[]): Promise<void> {
  const without = (all: string[]): string[] => all.filter((each) => !unwanted.includes(each));
  const pastes = (await pastesOf(assignment)).filter(({ record }) =>
    [...record.codes, ...record.damaged].some((each) => unwanted.includes(each)),
  );
  for (const { record } of pastes) {
    const [codes, damaged] = [without(record.codes), without(record.damaged)];
    if (codes.length + damaged.length > 0) logbook.save(PASTES, withNewId({ ...record, codes, damaged }));
  }
  if (await logbook.flush()) await remove(PASTES, pastes);
}

/** It keeps its time, and so its place among the others. */
function withNewId(paste: PasteRecord): Entry<PasteRecord> {
  const record = { ...paste, id: freshId() };
  return { key: `${familyOf(record)}0`, record };
}
