import * as v from 'valibot';
import { beganAt } from '../../core/fields';
import { isNewerThan } from '../../core/json';
import type { GameRecord, Kind, Unusable } from './kind';
/** How one game's records are read from outside: from a backup, or from where version 1 kept them. */
export interface Format<R extends GameRecord = GameRecord> {
  /** The game's name, for players. */
  title: string;
  kind: Kind<R>;
  /** Something that is kept, such as a pack, and not played. */
  isDocument?: true;
  /** Turns the value under one of version 1's keys into today's shape. It may throw at one that makes no sense. */
  fromVersion1?: (key: string, value: unknown) => unknown;
}

/** Version 1 did not note when a game was last played, so the time at which it began stands in. */
export function stampFromVersion1(kind: Kind, id: string): GameRecord {
  return { kind: kind.name, v: 2, id, playedAt: beganAt(id).getTime() };
}

export function readVersion1(formats: readonly Format[], key: string, value: unknown): GameRecord | Unusable {
  if (isNewerThan(1, value)) return 'newer';
  const format = formats.find(({ kind }) => key.startsWith(`${kind.name}/`));
  try {
    v.parse(v.object({ v: v.literal(1) }), value);
    const record = v.parse(format!.kind.schema, format!.fromVersion1!(key, value));
    const [, , id = record.id] = key.split('/');
    return id === record.id ? record : 'unreadable';
  } catch {
    return 'unreadable';
  }
}
