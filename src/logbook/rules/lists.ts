import type { Entry, Filing, GameRecord, Kind, Listing, Stage } from './kind';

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

/** Two devices' clocks may differ by this much with neither being wrong. */
const CLOCK_SLACK_MS = 600_000;

export function isFromFuture(moment: number, now: number): boolean {
  return moment > now + CLOCK_SLACK_MS;
}

/** For sorting. Games from a clock that was ahead count as the oldest. */
export function believableTime({ playedAt }: GameRecord, now: number): number {
  return isFromFuture(playedAt, now) ? playedAt / now : playedAt;
}

/** Those that belong to the list, in its order. */
export function inListOrder<R extends GameRecord>(
  kind: Kind<R>,
  list: string,
  entries: Entry<R>[],
  now: number,
): Entry<R>[] {
  return entries
    .flatMap((entry) => {
      const record = { ...entry.record, playedAt: believableTime(entry.record, now) };
      return listingsOf(kind.file(record), record).flatMap(([name, ...order]) =>
        name === list ? [{ entry, order }] : [],
      );
    })
    .toSorted((a, b) => a.order.map((value, index) => value - b.order[index]!).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}
