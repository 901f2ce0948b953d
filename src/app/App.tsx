import { type ReactElement, useEffect, useState } from 'react';
import { useAddress } from '../platform/address';
import { DeadEnd } from '../ui/DeadEnd';
import { deferred } from '../ui/deferred';
import { ErrorBoundary } from './ErrorBoundary';
import { Frame } from './Frame';
import { NoticeBar } from './NoticeBar';
import { ROUTES } from './routes';

const SettingsDialog = deferred(() => import('./SettingsDialog'));

export function App(): ReactElement {
  const { path, query } = useAddress();
  const [showSettings, setShowSettings] = useState(false);
  /** Goes up with each import or erasure, so that the page reads its saves afresh. */
  const [rewrites, setRewrites] = useState(0);
  const route = ROUTES.get(path);

  useEffect(() => {
    document.title = route ? `${route.title} · Fogbound` : 'Fogbound';
  }, [route]);

  return (
    <Frame path={path} onSettings={() => setShowSettings(true)}>
      <NoticeBar />
      <ErrorBoundary key={`${path} ${rewrites}`}>
        {route ? (
          <route.Page query={query} />
        ) : (
          <DeadEnd
            title="Off the chart"
            reason="There is no such page. If you followed a link, it may be damaged or cut short."
          />
        )}
      </ErrorBoundary>
      {showSettings && (
        <ErrorBoundary>
          <SettingsDialog
            onDismiss={() => setShowSettings(false)}
            onSavesRewritten={() => setRewrites((count) => count + 1)}
          />
        </ErrorBoundary>
      )}
    </Frame>
  );
}
