import { type ReactElement, useEffect, useState } from 'react';
import { logbook } from '../../logbook/logbook';
import { isHomeScreenApp } from '../../logbook/safekeeping';
import { useUpdates } from '../../platform/updates';
import { Bar } from '../../ui/Bar';
import { SafariSteps } from './SafariSteps';

function stopAdvising(): void {
  useUpdates.setState({ safariAdvice: false });
}

export default function SafariAdvice(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    void logbook.note({ toldAboutSafari: true });
    // Starting the next game puts it away for good.
    return () => {
      if (useUpdates.getState().gamesUnderWay > 0) stopAdvising();
    };
  }, []);
  return (
    <>
      <Bar
        text={
          isHomeScreenApp()
            ? 'Played in Safari? This app starts with its own, empty logbook.'
            : 'Safari deletes your progress after seven days of use without a visit.'
        }
        onDismiss={stopAdvising}
      >
        <button type="button" className="button button-primary shrink-0" onClick={() => setOpen(true)}>
          {isHomeScreenApp() ? 'Bring it' : 'Keep it'}
        </button>
      </Bar>
      {isOpen && <SafariSteps onDismiss={stopAdvising} />}
    </>
  );
}
