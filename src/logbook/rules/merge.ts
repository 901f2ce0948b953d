import { range } from '../../core/lists';
import { type Entry, type GameRecord, type Kind, listingsOf } from './kind';

/** The keys of one game's copies all begin with this. */
export function familyOf({ kind, id }: GameRecord): string {
  return `${kind}/${id}/`;
}

/** Between copies with the same moves: a note such as par is only ever added, so the longer knows more. */
function saysMore(record: GameRecord, other: GameRecord): boolean {
  const [text, otherText] = [JSON.stringify(record), JSON.stringify(other)];
  const lead = text.length - otherText.length || record.playedAt - other.playedAt;
  return lead === 0 ? text > otherText : lead > 0;
}

/**
 * Adds a copy of a game to those already known, keeping each that no other carries on.
 * The outcome does not depend on the order of arrival, or on repeats. `reserved` keys are never used.
 */
export function mergeCopy<R extends GameRecord>(
  kind: Kind<R>,
  copies: Entry<R>[],
  record: R,
  reserved: readonly string[] = [],
): Entry<R>[] {
  const behind = copies.findIndex((copy) => kind.begins(copy.record, record));
  const copy = copies[behind];
  if (copy) {
    const isLevel = kind.begins(record, copy.record);
    return isLevel && !saysMore(record, copy.record)
      ? copies
      : copies.with(behind, { key: copy.key, record });
  }
  if (copies.some((ahead) => kind.begins(record, ahead.record))) return copies;

  const taken = [...reserved, ...copies.map(({ key }) => key)];
  const key = range(0, taken.length)
    .map((number) => familyOf(record) + number)
    .find((each) => !taken.includes(each))!;
  return [...copies, { key, record }];
}

/** The copy that is this one, or carries it on. Where several do, the one with its key comes first. */
export function successorOf<R extends GameRecord>(
  kind: Kind<R>,
  copies: Entry<R>[],
  { key, record }: Entry<R>,
): Entry<R> | undefined {
  const ahead = copies.filter((copy) => kind.begins(record, copy.record));
  return ahead.find((copy) => copy.key === key) ?? ahead[0];
}

/** A stored list as it would be with these copies written too. */
export function listWith<R extends GameRecord>(
  kind: Kind<R>,
  list: string,
  stored: Entry<R>[],
  unwritten: Entry<R>[],
): Entry<R>[] {
  const overtaken = ({ record }: Entry<R>): boolean =>
    unwritten.some((copy) => copy.record.id === record.id && kind.begins(record, copy.record));
  return [...stored.filter((entry) => !overtaken(entry)), ...unwritten]
    .flatMap((entry) =>
      listingsOf(kind.file(entry.record), entry.record).flatMap(([name, ...order]) =>
        name === list ? [{ entry, order }] : [],
      ),
    )
    .toSorted((a, b) => a.order.map((value, index) => value - b.order[index]!).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}

export type Tally = Partial<Record<string, number>>;

export function addToTally(tally: Tally, counts: readonly string[] = [], each = 1): void {
  for (const name of counts) tally[name] = (tally[name] ?? 0) + each;
}
