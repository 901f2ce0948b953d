// A record's key is `<kind>/<id>/<copy>`. The copies of one game are its family.
import type { Entry, GameRecord } from './kind';

/** What the keys of one game's copies all begin with. */
export function familyOf({ kind, id }: Pick<GameRecord, 'kind' | 'id'>): string {
  return `${kind}/${id}/`;
}

export function partsOfKey(key: string): Pick<GameRecord, 'kind' | 'id'> {
  const [kind = '', id = ''] = key.split('/');
  return { kind, id };
}

export function familyOfKey(key: string): string {
  return familyOf(partsOfKey(key));
}

export function entryOf<R extends GameRecord>(record: R, copy = 0): Entry<R> {
  return { key: familyOf(record) + copy, record };
}
