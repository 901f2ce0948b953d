// Sorts what comes from a backup, a journal or an older layout by where it goes.
import { hash } from '../../core/hash';
import { type Doc, readDocument } from './document';
import { type Formats, kindOf } from './format';
import type { GameRecord } from './kind';
import { isLabelled, readStored, type Unusable } from './versions';

/** Among the keys of what is set aside, a record that a later release will be able to read. */
export const NEWER_PREFIX = 'newer/';

export interface Intake {
  records: GameRecord[];
  /** Those that name their player, who may not be this logbook's. */
  named: { player: string; record: GameRecord }[];
  documents: Doc[];
  /** Text to keep as it is, by key. */
  aside: Map<string, string>;
}

export function emptyIntake(): Intake {
  return { records: [], named: [], documents: [], aside: new Map() };
}

/** Adds it in today's form, or says why it cannot. */
export function sortInto(intake: Intake, formats: Formats, data: unknown): Unusable | undefined {
  if (!isLabelled(data)) return 'unreadable';
  const kind = kindOf(formats, data.kind);
  const read = kind ? readStored([kind], data) : readDocument(formats.documents, data);
  if (typeof read === 'string') return read;
  const player = kind?.playerOf?.(data);
  if ('parts' in read) intake.documents.push(read);
  else if (player) intake.named.push({ player, record: read });
  else intake.records.push(read);
  return undefined;
}

export function keepNewer({ aside }: Intake, data: unknown): void {
  const text = JSON.stringify(data);
  aside.set(NEWER_PREFIX + hash(text).toString(36), text);
}
