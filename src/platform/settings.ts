import * as v from 'valibot';
import { create } from 'zustand';
import { saveSlot } from './saves';

const SettingsSchema = v.object({
  /** Empty until the player has given one. */
  name: v.pipe(v.string(), v.maxLength(100)),
  sound: v.boolean(),
  marks: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const settingsSlot = saveSlot('settings', SettingsSchema);

function loadSettings(): Settings {
  return settingsSlot.load() ?? { name: '', sound: true, marks: true };
}

export const useSettings = create<Settings>(loadSettings);

settingsSlot.whenStale(() => useSettings.setState(loadSettings()));

export function changeSettings(change: Partial<Settings>): void {
  const settings = { ...loadSettings(), ...change };
  settingsSlot.save(settings);
  useSettings.setState(settings);
}
