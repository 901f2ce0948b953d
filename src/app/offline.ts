import { registerSW } from 'virtual:pwa-register';
import { useUpdates } from '../platform/updates';

/** Caches every game for use offline, and looks for a new release whenever the player comes back to the page. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh: () => {
      const install = (): void => {
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
        void update();
      };
      useUpdates.setState({ install });
    },
    onRegisteredSW: (_, registration) => {
      // Offline, the check fails and there is nothing to do about it.
      document.addEventListener('visibilitychange', () => void registration?.update().catch(() => undefined));
    },
  });
}
