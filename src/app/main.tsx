import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { startLogbook } from '../logbook/start';
import { watchBackButton } from '../platform/back';
import { guardAgainstStrayInput } from '../platform/input-guards';
import { surviveTranslation } from '../platform/translation';
import { App } from './App';
import { loadFormats } from './games';

function start(): void {
  const [root, page] = [document.getElementById('root')!, document.documentElement];
  startLogbook(loadFormats);
  watchBackButton();
  guardAgainstStrayInput();
  surviveTranslation(root);
  document.getElementById('trouble')?.remove();

  const app = (
    <StrictMode>
      <App />
    </StrictMode>
  );
  if (root.firstChild && !page.hasAttribute('data-elsewhere')) {
    // The name box that is there already is kept, with whatever has been typed in it.
    hydrateRoot(root, app);
    (window as { pressedEarly?: HTMLElement }).pressedEarly?.click();
  } else flushSync(() => createRoot(root).render(app));
  page.removeAttribute('data-elsewhere');

  // The service worker fetches the other games, so it waits until this page has what it needs.
  window.addEventListener('load', () =>
    setTimeout(() => void import('./after-load').then(({ afterLoad }) => afterLoad()), 500),
  );
}

if (!document.documentElement.hasAttribute('data-too-old')) start();
