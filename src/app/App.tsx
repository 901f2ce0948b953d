import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { logbook } from '../logbook/logbook';
import { useAddress } from '../platform/address';
import { useSettings } from '../platform/settings';
import { IsCovered, useCovers } from '../ui/cover';
import { DeadEnd } from '../ui/DeadEnd';
import { deferred } from '../ui/deferred';
import { Detours } from '../ui/Detours';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { NoticeBar } from './NoticeBar';
import { routeAt } from './routes';

const Menu = deferred(() => import('./Menu'));

function useErasures(): number {
  const [count, setCount] = useState(0);
  useEffect(
    () => logbook.subscribe(({ cause }) => cause === 'erased' && setCount((before) => before + 1)),
    [],
  );
  return count;
}

export function App(): ReactElement {
  const { path, query } = useAddress();
  const [menuPath, openMenuAt] = useState('');
  if (menuPath && menuPath !== path) openMenuAt('');
  const isCovered = useCovers() > 0;
  const route = routeAt(path);
  // A screen may hold on to something of an erased game, so each starts afresh.
  const erasures = useErasures();

  const theme = useSettings((settings) => settings.theme);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme ?? ''), [theme]);
  useEffect(() => {
    document.title = route ? `${route.title} · Fogbound` : 'Fogbound';
  }, [route]);

  return (
    <div className="flex h-dvh flex-col print:contents">
      <Header path={path} onMenu={() => openMenuAt(path)} />
      <main className="flex min-h-0 grow flex-col overflow-y-auto print:contents">
        <NoticeBar />
        <ErrorBoundary key={`${path} ${erasures}`}>
          <IsCovered value={isCovered}>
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
          </IsCovered>
        </ErrorBoundary>
        {menuPath && (
          <ErrorBoundary>
            <Menu onDismiss={() => openMenuAt('')} />
          </ErrorBoundary>
        )}
      </main>
    </div>
  );
}
