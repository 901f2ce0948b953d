// The one way in for anything that was stored, sent or journalled, by whichever release.
import * as v from 'valibot';
import { wholeNumber } from '../../core/fields';
import { hash } from '../../core/hash';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** What every record and document begins with. */
export interface Labelled {
  kind: string;
  /** The version of its kind's format. */
  v: number;
  id: string;
}

/** It is given unchecked data, and may throw at what makes no sense. Once released, it must give the same for ever. */
type Upgrade = (older: never) => object;

export interface Versioned<T> {
  name: string;
  version: number;
  /** Each takes its version to the next. A version that only adds to the one before needs none. */
  upgrades?: Record<number, Upgrade>;
  schema: Schema<T>;
}

export type Unusable = 'newer' | 'unreadable';

const Label = v.object({ kind: v.string(), v: wholeNumber(1, 1e6), id: v.string() });

export function isLabelled(data: unknown): data is Labelled {
  return v.is(Label, data);
}

/** In today's form. One of a later version, or of a kind that is not among these, is a newer release's. */
export function readStored<T>(kinds: readonly Versioned<T>[], data: unknown): T | Unusable {
  if (!isLabelled(data)) return 'unreadable';
  const kind = kinds.find(({ name }) => name === data.kind);
  if (!kind || data.v > kind.version) return 'newer';
  try {
    let upgraded: object = data;
    for (let from = data.v; from < kind.version; from++)
      upgraded = { ...(kind.upgrades?.[from]?.(upgraded as never) ?? upgraded), v: from + 1 };
    return v.parse(kind.schema, upgraded, { abortEarly: true });
  } catch {
    return 'unreadable';
  }
}

/** Where text that cannot be read is kept. */
export function asideKey(origin: string, text: string): string {
  return `set-aside/${origin}/${hash(text).toString(36)}`;
}
