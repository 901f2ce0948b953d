import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { logbook } from '../logbook/logbook';
import { useAddress } from '../platform/address';
import { useSettings } from '../platform/settings';
import { IsCovered, useCovers } from '../ui/cover';
import { DeadEnd } from '../ui/DeadEnd';
import { deferred } from '../ui/deferred';
import { Detours } from '../ui/Detours';
import { ErrorBoundary } from './ErrorBoundary';
import { Frame } from './Frame';
import type { Panel } from './Header';
import { NoticeBar } from './NoticeBar';
import { routeAt } from './routes';

const PANELS = {
  settings: deferred(() => import('./SettingsDialog')),
  people: deferred(() => import('./people/PeopleDialog')),
};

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
  const [opened, open] = useState<{ panel: Panel; path: string } | null>(null);
  if (opened && opened.path !== path) open(null);
  const OpenPanel = opened && PANELS[opened.panel];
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
    <Frame path={path} onOpen={(panel) => open({ panel, path })}>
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
      {OpenPanel && (
        <ErrorBoundary>
          <OpenPanel onDismiss={() => open(null)} />
        </ErrorBoundary>
      )}
    </Frame>
  );
}
