import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { guardAgainstStrayInput } from '../platform/input-guards';
import { App } from './App';

guardAgainstStrayInput();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// The service worker fetches the other games, so it waits until this page has what it needs.
window.addEventListener('load', () =>
  setTimeout(() => void import('./offline').then(({ workOffline }) => workOffline()), 500),
);
