import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { logbook } from '../logbook/logbook';
import { useAddress } from '../platform/address';
import { useSettings } from '../platform/settings';
import { DeadEnd } from '../ui/DeadEnd';
import { deferred } from '../ui/deferred';
import { Detours } from '../ui/Detours';
import { ErrorBoundary } from './ErrorBoundary';
import { Frame } from './Frame';
import { NoticeBar } from './NoticeBar';
import { routeAt } from './routes';

const SettingsDialog = deferred(() => import('./SettingsDialog'));

function useErasures(): number {
  const [count, setCount] = useState(0);
  useEffect(() => logbook.subscribe((change) => change === 'erased' && setCount((before) => before + 1)), []);
  return count;
}

export function App(): ReactElement {
  const { path, query } = useAddress();
  const [settingsAt, setSettingsAt] = useState<string | null>(null);
  if (settingsAt !== null && settingsAt !== path) setSettingsAt(null);
  const route = routeAt(path);
  // A screen may hold on to something of an erased game, so each starts afresh.
  const erasures = useErasures();

  const theme = useSettings((settings) => settings.theme);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme ?? ''), [theme]);
  useEffect(() => {
    document.title = route ? `${route.title} · Fogbound` : 'Fogbound';
  }, [route]);

  return (
    <Frame path={path} onSettings={() => setSettingsAt(path)}>
      <NoticeBar />
      <ErrorBoundary key={`${path} ${erasures}`}>
        <Detours address={query}>
          {route ? (
            <route.Page query={query} />
          ) : (
            <DeadEnd
              title="Off the chart"
              reason="There is no such page. If you followed a link, it may be damaged or cut short."
            />
          )}
        </Detours>
      </ErrorBoundary>
      {settingsAt !== null && (
        <ErrorBoundary>
          <SettingsDialog onDismiss={() => setSettingsAt(null)} />
        </ErrorBoundary>
      )}
    </Frame>
  );
}
