import * as v from 'valibot';
import { beganAt } from '../../core/fields';
import { isNewerThan } from '../../core/json';
import type { DocumentKind } from './document';
import type { GameRecord, Kind } from './kind';
import { readStored, type Unusable } from './versions';

/** How one game's records are read from outside: from a backup, or from where version 1 kept them. */
export interface Format<R extends GameRecord = GameRecord> {
  /** The game's name, for players. */
  title: string;
  kind: Kind<R>;
  /** Turns the value under one of version 1's keys into a record of version 2. It may throw at one that makes no sense. */
  fromVersion1?: (key: string, value: unknown) => unknown;
}

/** Everything that a logbook can hold. */
export interface Formats {
  games: Format[];
  documents: DocumentKind[];
}

export function kindOf({ games }: Formats, name: string): Kind | undefined {
  return games.find(({ kind }) => kind.name === name)?.kind;
}

/** Version 1 did not note when a game was last played, so the time at which it began stands in. */
export function stampFromVersion1(kind: Kind, id: string): GameRecord {
  return { kind: kind.name, v: 2, id, playedAt: beganAt(id).getTime() };
}

/** Its key is `<game>/<slot>`, or `<game>/<slot>/<id>`. */
export function readVersion1({ games }: Formats, key: string, value: unknown): GameRecord | Unusable {
  if (isNewerThan(1, value)) return 'newer';
  const [game, , id] = key.split('/');
  const format = games.find(({ kind }) => kind.name === game);
  try {
    v.parse(v.object({ v: v.literal(1) }), value);
    const record = readStored([format!.kind], format!.fromVersion1!(key, value));
    return typeof record === 'string' || (id ?? record.id) !== record.id ? 'unreadable' : record;
  } catch {
    return 'unreadable';
  }
}
