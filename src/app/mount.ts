import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { parseName } from '../core/name';
import { isProblem } from '../core/result';
import { changeSettings } from '../platform/settings';

/** What the boot script kept. */
const early = window as { pressedEarly?: HTMLElement; nameEnteredEarly?: string };

/** Takes the page over from the boot script. */
export function mount(root: HTMLElement, app: ReactElement): void {
  const page = document.documentElement;
  document.getElementById('trouble')?.remove();
  if (root.firstChild && !page.hasAttribute('data-elsewhere')) {
    // The name box that is there already is kept, with whatever has been typed in it.
    hydrateRoot(root, app);
    early.pressedEarly?.click();
    const entered = parseName(early.nameEnteredEarly ?? '');
    if (!isProblem(entered)) changeSettings(entered);
  } else {
    flushSync(() => createRoot(root).render(app));
    // The menu's was the only button on show.
    if (early.pressedEarly) root.querySelector<HTMLElement>('header button')!.click();
  }
  page.removeAttribute('data-elsewhere');
}
