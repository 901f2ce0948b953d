import * as v from 'valibot';
import { create } from 'zustand';
import { isNewerThan, parseJson } from '../core/json';
import { readText, writeText } from './web-storage';
/** The first screen depends on the name, so the settings are kept where they can be read at once. */
export const SETTINGS_KEY = 'fogbound:settings';

export const SettingsSchema = v.object({
  v: v.literal(1),
  /** Empty until the player has given one. */
  name: v.pipe(v.string(), v.maxLength(100)),
  sound: v.boolean(),
  marks: v.boolean(),
  time: v.optional(v.boolean(), true),
  /** Absent to follow the system. */
  theme: v.optional(v.picklist(['light', 'dark'])),
  changedAt: v.optional(v.number()),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const FIRST_SETTINGS: Settings = { v: 1, name: '', sound: true, marks: true, time: true };

export const useSettings = create<Settings>(() => FIRST_SETTINGS);

export function parseSettings(data: unknown): Settings | undefined {
  const parsed = v.safeParse(SettingsSchema, data);
  return parsed.success ? parsed.output : undefined;
}

export function storedSettings(): Settings | undefined {
  return parseSettings(parseJson(readText(SETTINGS_KEY) ?? ''));
}

export function changeSettings(change: Partial<Settings>): void {
  const settings = { ...useSettings.getState(), ...change, changedAt: Date.now() };
  if (!isNewerThan(1, parseJson(readText(SETTINGS_KEY) ?? '')))
    writeText(SETTINGS_KEY, JSON.stringify(settings));
  useSettings.setState(settings);
}
