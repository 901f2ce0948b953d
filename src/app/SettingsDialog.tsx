import { type ReactElement, useState } from 'react';
import { capitalised } from '../core/words';
import { changeSettings, useSettings } from '../platform/settings';
import { FetchAhead } from '../python/ui/FetchAhead';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { NameForm } from '../ui/NameForm';
import { Tick } from '../ui/Tick';
import { BackupDialog } from './backup/BackupDialog';

const SWITCHES = [
  { setting: 'sound', label: 'Sound' },
  { setting: 'marks', label: 'Mark where the treasure can be' },
  { setting: 'time', label: 'Show the time in Quicksand' },
] as const;

export default function SettingsDialog({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const settings = useSettings();
  const [isBackingUp, setBackingUp] = useState(false);
  if (isBackingUp) return <BackupDialog onDismiss={onDismiss} />;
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
      <div className="mb-3">
        <Choice
          legend="Theme"
          options={['system', 'light', 'dark'] as const}
          value={settings.theme ?? 'system'}
          label={capitalised}
          onChange={(theme) => changeSettings({ theme: theme === 'system' ? undefined : theme })}
        />
      </div>
      <Button className="w-full" onClick={() => setBackingUp(true)}>
        Export, import or erase
      </Button>
      <FetchAhead />
    </Dialog>
  );
}
