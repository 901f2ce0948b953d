// The first screen depends on the name, so a person's settings are kept where they can be read at once.
import * as v from 'valibot';
import { create } from 'zustand';
import { isNewerThan, parseJson } from '../core/json';
import { FIRST_PERSON, settingsKey } from './person';
import { readText, writeText } from './web-storage';

const SettingsSchema = v.object({
  v: v.literal(1),
  /** Empty until the player has given one. */
  name: v.pipe(v.string(), v.maxLength(100)),
  /** Their name came from an assignment, so the next to open one here is probably someone else. */
  isPupil: v.optional(v.literal(true)),
  sound: v.boolean(),
  marks: v.boolean(),
  time: v.optional(v.boolean(), true),
  /** Absent to follow the system. */
  theme: v.optional(v.picklist(['light', 'dark'])),
  changedAt: v.optional(v.number()),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const FIRST_SETTINGS: Settings = { v: 1, name: '', sound: true, marks: true, time: true };

/** Those of the person who is using this tab. */
export const useSettings = create<Settings>(() => FIRST_SETTINGS);

export function parseSettings(data: unknown): Settings | undefined {
  const parsed = v.safeParse(SettingsSchema, data);
  return parsed.success ? parsed.output : undefined;
}

export function storedSettings(person: string): Settings | undefined {
  return parseSettings(parseJson(readText(settingsKey(person)) ?? ''));
}

/** Anyone but the first person is here only for as long as they have a name. */
export function storeSettings(person: string, settings: Settings): void {
  const isNewer = isNewerThan(1, parseJson(readText(settingsKey(person)) ?? ''));
  if (!isNewer && (settings.name || person === FIRST_PERSON))
    writeText(settingsKey(person), JSON.stringify(settings));
}

/** Later than the last change, whatever the clock says. */
export function nextChange(last?: Settings): number {
  return Math.max(Date.now(), (last?.changedAt ?? 0) + 1);
}

export function changeSettings(change: Partial<Settings>): void {
  const last = useSettings.getState();
  useSettings.setState({ ...change, changedAt: nextChange(last) });
}
