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
  /** After an import or an erasure the page is put away, and reads its saves afresh once the settings close. */
  const [settings, setSettings] = useState<{ path: string; rewritten: boolean } | null>(null);
  if (settings && settings.path !== path) setSettings(null);
  const route = ROUTES.get(path);

  useEffect(() => {
    document.title = route ? `${route.title} · Fogbound` : 'Fogbound';
  }, [route]);

  return (
    <Frame path={path} onSettings={() => setSettings({ path, rewritten: false })}>
      <NoticeBar />
      <ErrorBoundary key={path}>
        {route ? (
          !settings?.rewritten && <route.Page query={query} />
        ) : (
          <DeadEnd
            title="Off the chart"
            reason="There is no such page. If you followed a link, it may be damaged or cut short."
          />
        )}
      </ErrorBoundary>
      {settings && (
        <ErrorBoundary>
          <SettingsDialog
            onDismiss={() => setSettings(null)}
            onSavesRewritten={() => setSettings({ path, rewritten: true })}
          />
        </ErrorBoundary>
      )}
    </Frame>
  );
}
