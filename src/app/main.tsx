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
