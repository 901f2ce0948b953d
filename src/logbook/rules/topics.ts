// What a query can read and a write can change, so that a query is run again only if the two meet.

export const ANSWERS_TOPIC = 'answers';
export const TALLIES_TOPIC = 'tallies';
export const SETTINGS_TOPIC = 'settings';

export function listTopic(kind: string, list: string): string {
  return `${kind} list ${list}`;
}

export function tallyTopic(kind: string): string {
  return `${kind} tally`;
}

export interface Change {
  /** `saved` is this tab's own play, and `changed` anyone else's. A database is `dropped` by the browser. */
  cause: 'saved' | 'changed' | 'imported' | 'erased' | 'dropped';
  /** Besides those above, a game's family is a topic, and so is a kind of document. Absent if anything may have changed. */
  topics?: string[];
}

export function touches({ topics }: Change, read: ReadonlySet<string>): boolean {
  return topics?.some((topic) => read.has(topic)) ?? true;
}
