import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';

/** Takes the page over from the boot script. */
export function mount(root: HTMLElement, app: ReactElement): void {
  const page = document.documentElement;
  document.getElementById('trouble')?.remove();
  if (root.firstChild && !page.hasAttribute('data-elsewhere')) {
    // The name box that is there already is kept, with whatever has been typed in it.
    hydrateRoot(root, app);
    (window as { pressedEarly?: HTMLElement }).pressedEarly?.click();
  } else flushSync(() => createRoot(root).render(app));
  page.removeAttribute('data-elsewhere');
}
