import { type ReactElement, useEffect, useState } from 'react';
import { logbook } from '../../logbook/logbook';
import { isHomeScreenApp } from '../../logbook/safekeeping';
import { useUpdates } from '../../platform/updates';
import { Bar } from '../../ui/Bar';
import { Button } from '../../ui/Button';
import { SafariSteps } from './SafariSteps';

function stopAdvising(): void {
  useUpdates.setState({ safariAdvice: false });
}

export default function SafariAdvice(): ReactElement | null {
  const isBetweenGames = useUpdates(({ gamesUnderWay }) => gamesUnderWay === 0);
  const [stage, setStage] = useState<'waiting' | 'offered' | 'open'>('waiting');
  if (stage === 'waiting' && isBetweenGames) setStage('offered');
  useEffect(() => {
    if (stage === 'offered') void logbook.connection.note({ toldAboutSafari: true });
    // Starting the next game puts it away for good.
    if (stage === 'offered' && !isBetweenGames) stopAdvising();
  }, [stage, isBetweenGames]);

  if (stage === 'waiting') return null;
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
        <Button primary className="shrink-0" onClick={() => setStage('open')}>
          {isHomeScreenApp() ? 'Bring it' : 'Keep it'}
        </Button>
      </Bar>
      {stage === 'open' && <SafariSteps onDismiss={stopAdvising} />}
    </>
  );
}
