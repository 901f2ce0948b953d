import * as v from 'valibot';
import { GameId, Moment } from '../../core/fields';
import { hash } from '../../core/hash';
export type Schema<T> = v.GenericSchema<unknown, T>;

/** What every game's record begins with. Copies that were continued differently share an id. */
export interface GameRecord {
  kind: string;
  /** The version of its kind's format. */
  v: number;
  id: string;
  /** Milliseconds since 1970. */
  playedAt: number;
}

export function recordFields<Name extends string>(
  kind: Name,
  version: number,
): { kind: Schema<Name>; v: Schema<number>; id: Schema<string>; playedAt: Schema<number> } {
  return { kind: v.literal(kind), v: v.literal(version), id: GameId, playedAt: Moment };
}

/** A game that is only `dealt` holds no play, so it is shown nowhere, and is thrown away unless it has `lists`. */
export type Stage = 'open' | 'dealt' | 'done';

/** A list's name, then the numbers that it is sorted by, lowest first. */
export type Listing = [list: string, ...order: number[]];

export interface Filing {
  stage: Stage;
  /** The screen that plays it. A visit there opens the first of its games. */
  place: string;
  /** Goes before the place's other games, however they stand. */
  first?: boolean;
  lists?: Listing[];
  /** Of a finished game. Each adds one to the tally of that name, so that no total needs the records read. */
  counts?: string[];
}

/** One line of the log of answers, which the schedule is derived from. */
export interface Answered {
  question: string;
  /** Milliseconds since 1970. */
  at: number;
  isRight: boolean;
  /** `again` is a miss being asked once more in the same game. */
  occasion?: 'placement' | 'again';
}

/** All that the logbook needs to know about one game's records. */
export interface Kind<R extends GameRecord = GameRecord> {
  name: string;
  version: number;
  schema: Schema<R>;
  // Methods, so that a Kind of one record type counts as a Kind.
  /** Whether the second is the first, or the first played on. */
  begins(first: R, second: R): boolean;
  file(record: R): Filing;
  answers?(record: R): Answered[];
}

/** A record under the key that this device keeps it by. */
export interface Entry<R extends GameRecord = GameRecord> {
  key: string;
  record: R;
}

export function listAt(place: string): string {
  return `at ${place}`;
}

const STAGES_AT_A_PLACE: Stage[] = ['open', 'dealt', 'done'];

/** Every record is in its place's list and its stage's, latest first, besides any that its kind names. */
export function listingsOf({ stage, place, first, lists = [] }: Filing, { playedAt }: GameRecord): Listing[] {
  return [
    [listAt(place), first ? -1 : STAGES_AT_A_PLACE.indexOf(stage), -playedAt],
    [stage, -playedAt],
    ...lists,
  ];
}

export function countsOf({ stage, counts = [] }: Filing): string[] | undefined {
  return stage === 'done' ? ['finished', ...counts] : undefined;
}

export type Unusable = 'newer' | 'unreadable';

const Labelled = v.object({ kind: v.string(), v: v.number(), id: v.string() });

/** A record of a later version, or of a kind that is not among these, is a newer release's. */
export function readRecord<R extends GameRecord>(kinds: readonly Kind<R>[], data: unknown): R | Unusable {
  if (!v.is(Labelled, data)) return 'unreadable';
  const kind = kinds.find(({ name }) => name === data.kind);
  if (!kind || data.v > kind.version) return 'newer';
  const parsed = v.safeParse(kind.schema, data);
  return parsed.success ? parsed.output : 'unreadable';
}

export function asideKey(origin: string, text: string): string {
  return `set-aside/${origin}/${hash(text).toString(36)}`;
}

/** A new game's record, before it is given an id and a time. */
export type Deal<R extends GameRecord> = Omit<R, keyof GameRecord>;
