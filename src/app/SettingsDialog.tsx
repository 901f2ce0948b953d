import type { ReactElement } from 'react';
import { changeSettings, useSettings } from '../platform/settings';
import { Dialog } from '../ui/Dialog';
import { NameForm } from '../ui/NameForm';
import { BackupPanel } from './backup/BackupPanel';

const SWITCHES = [
  { setting: 'sound', label: 'Sound' },
  { setting: 'marks', label: 'Mark where the treasure can be' },
  { setting: 'time', label: 'Show the time in Quicksand' },
] as const;

export default function SettingsDialog({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onDismiss={onDismiss}>
      <NameForm action="Save" keepsTyping onSaved={onDismiss} />
      {SWITCHES.map(({ setting, label }) => (
        <label key={setting} className="flex min-h-11 cursor-pointer items-center gap-3">
          <input
            type="checkbox"
            className="size-6 accent-accent"
            checked={settings[setting]}
            onChange={(event) => changeSettings({ [setting]: event.target.checked })}
          />
          {label}
        </label>
      ))}
      <BackupPanel />
    </Dialog>
  );
}
