import { logbook } from '../logbook/logbook';
import { parseAddress } from '../platform/address';
import { useUpdates } from '../platform/updates';

const SAYS_READY_MS = 4000;

function sayReady(): void {
  useUpdates.setState({ isNewlyOffline: true });
  setTimeout(() => useUpdates.setState({ isNewlyOffline: false }), SAYS_READY_MS);
}

/** A tab that was left on an earlier release takes the new one as it leaves a page, when no game is on the screen. */
function updateBetweenPages(): void {
  const pathOf = (url: string): string => parseAddress(new URL(url).hash).path;
  window.addEventListener('hashchange', ({ oldURL, newURL }) => {
    if (pathOf(oldURL) !== pathOf(newURL))
      void logbook.outbox.flush().then((isSafe) => isSafe && location.reload());
  });
}

/**
 * Caches every game for use offline, and looks for a new release whenever the player comes back to the page.
 * No tab reloads another: each is offered the update between its own games.
 */
export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const script = new URL('sw.js', document.baseURI).href;
  // In Chromium, registering again would bring back a worker that has just stood down for another site.
  const registration = await (serviceWorker.controller?.scriptURL === script
    ? serviceWorker.getRegistration()
    : serviceWorker.register(script));
  if (!registration) return;
  serviceWorker.controller?.postMessage({ type: 'STARTED', script: import.meta.url });
  let isControlled = serviceWorker.controller !== null;
  let isWanted = false;

  const install = (): void => {
    isWanted = true;
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  };
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) useUpdates.setState({ install });
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);

  serviceWorker.addEventListener('controllerchange', () => {
    if (isWanted) location.reload();
    else if (isControlled) {
      useUpdates.setState({ install });
      updateBetweenPages();
    } else sayReady();
    isControlled = true;
  });
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();
  // Offline, the check fails and there is nothing to do about it.
  document.addEventListener('visibilitychange', () => void registration.update().catch(() => undefined));
}
