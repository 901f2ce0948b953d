import { type ReactElement, Suspense, useEffect, useState } from 'react';
import { useAddress } from '../platform/address';
import { DeadEnd } from '../ui/DeadEnd';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { NoticeBar } from './NoticeBar';
import { ROUTES } from './routes';
import { SettingsDialog } from './SettingsDialog';

export function App(): ReactElement {
  const { path, query } = useAddress();
  const [showSettings, setShowSettings] = useState(false);
  const route = ROUTES.get(path);

  useEffect(() => {
    document.title = route ? `${route.title} · Fogbound` : 'Fogbound';
  }, [route]);

  return (
    <div className="flex h-dvh flex-col">
      <Header path={path} onSettings={() => setShowSettings(true)} />
      <main className="flex min-h-0 grow flex-col overflow-y-auto">
        <NoticeBar />
        {route ? (
          <ErrorBoundary key={path}>
            <Suspense>
              <route.Page query={query} />
            </Suspense>
          </ErrorBoundary>
        ) : (
          <DeadEnd
            title="Off the chart"
            reason="There is no such page. If you followed a link, it may be damaged or cut short."
          />
        )}
      </main>
      {showSettings && <SettingsDialog onDismiss={() => setShowSettings(false)} />}
    </div>
  );
}
