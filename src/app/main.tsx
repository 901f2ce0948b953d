import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startLogbook } from '../logbook/start';
import { watchBackButton } from '../platform/back';
import { guardAgainstStrayInput } from '../platform/input-guards';
import { App } from './App';
import { loadFormats } from './games';

startLogbook(loadFormats);
watchBackButton();
guardAgainstStrayInput();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// The service worker fetches the other games, so it waits until this page has what it needs.
window.addEventListener('load', () =>
  setTimeout(() => void import('./after-load').then(({ afterLoad }) => afterLoad()), 500),
);
