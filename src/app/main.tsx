import { StrictMode } from 'react';
import { startLogbook } from '../logbook/start';
import { parseAddress } from '../platform/address';
import { watchBackButton } from '../platform/back';
import { guardAgainstStrayInput } from '../platform/input-guards';
import { hastenTaps } from '../platform/quick-taps';
import { pause } from '../platform/timing';
import { surviveTranslation } from '../platform/translation';
import { App } from './App';
import { routeAt } from './routes';

/** After this long a page is drawn without its game, and says so itself if that cannot be had. */
const LONGEST_PREPARATION_MS = 200;

/** What the boot script is fetching. */
const early = window as { linkedStyles?: Record<string, Promise<unknown>> };

async function start(): Promise<void> {
  const root = document.getElementById('root')!;
  startLogbook(async () => (await import('./games')).loadFormats());
  watchBackButton();
  guardAgainstStrayInput();
  hastenTaps();
  surviveTranslation(root);
  // The service worker fetches the other games, so it waits until this page has what it needs.
  window.addEventListener('load', () =>
    setTimeout(() => void import('./after-load').then(({ afterLoad }) => afterLoad()), 500),
  );

  // React's renderer is most of the download, so the page gets ready while that is on its way.
  const { path } = parseAddress(location.hash);
  const prepared = routeAt(path)
    ?.Page.prepare?.(early.linkedStyles?.[path])
    .catch(() => undefined);
  const { mount } = await import('./mount');
  await Promise.race([prepared, pause(LONGEST_PREPARATION_MS)]);
  mount(
    root,
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

if (!document.documentElement.hasAttribute('data-too-old')) void start();
