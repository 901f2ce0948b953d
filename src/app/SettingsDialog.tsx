import type { ReactElement } from 'react';
import { changeSettings, useSettings } from '../platform/settings';
import { Dialog } from '../ui/Dialog';
import { NameForm } from '../ui/NameForm';
import { Tick } from '../ui/Tick';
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
        <Tick
          key={setting}
          label={label}
          checked={settings[setting]}
          onChange={(isOn) => changeSettings({ [setting]: isOn })}
        />
      ))}
      <BackupPanel />
    </Dialog>
  );
}
