/** A calendar date as YYYY-MM-DD. These sort as text. */
export type Day = string;

export function localDay(moment: Date): Day {
  return utcDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function utcDay(moment: number): Day {
  return new Date(moment).toISOString().slice(0, 10);
}

/** Counted in UTC, where the clocks never change. */
export function addDays(day: Day, count: number): Day {
  return utcDay(Date.parse(day) + count * 86_400_000);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000;
}

/** Sunday is 0. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

const WRITTEN = { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC' } as const;

export function describeDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-GB', WRITTEN);
}

/** Someone in a time zone to the east can be this many dates ahead. */
export const MOST_DAYS_AHEAD = 2;
