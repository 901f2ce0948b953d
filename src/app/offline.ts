import { useUpdates } from '../platform/updates';

const SAYS_READY_MS = 4000;

function sayReady(): void {
  useUpdates.setState({ isNewlyOffline: true });
  setTimeout(() => useUpdates.setState({ isNewlyOffline: false }), SAYS_READY_MS);
}

/**
 * Caches every game for use offline, and looks for a new release whenever the player comes back to the page.
 * No tab reloads another: each is offered the update between its own games.
 */
export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');
  let isControlled = serviceWorker.controller !== null;
  let isWanted = false;

  function install(): void {
    isWanted = true;
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }
  function offerIfWaiting(): void {
    if (registration.waiting && registration.active) useUpdates.setState({ install });
  }
  const watch = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);

  serviceWorker.addEventListener('controllerchange', () => {
    if (isWanted) location.reload();
    else if (isControlled) useUpdates.setState({ install });
    else sayReady();
    isControlled = true;
  });
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();
  // Offline, the check fails and there is nothing to do about it.
  document.addEventListener('visibilitychange', () => void registration.update().catch(() => undefined));
}
