import type { Page } from '@playwright/test';

/**
 * The time from a key's press, or a finger's lifting, to the end of the first frame after the page has changed.
 * The clock's task outranks timers, or it would also count what a page leaves until after that frame.
 */
export const TIME_INPUT = `
  for (const type of ['keydown', 'pointerup']) addEventListener(type, ({ timeStamp }) => {
    window.taken = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const stop = () => resolve(performance.now() - timeStamp);
        requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }));
      });
      observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
    });
  }, { capture: true });`;

export async function timeInput(page: Page, act: () => Promise<void>): Promise<number> {
  await act();
  await page.waitForTimeout(400);
  return page.evaluate<number>('taken');
}

export function timeKey(page: Page, key: string): Promise<number> {
  return timeInput(page, () => page.keyboard.press(key));
}

export function buttonNamed(name: string): string {
  return `[...document.querySelectorAll('button')].find((button) => button.textContent === '${name}')`;
}

/** Clicks, and gives the time until the text is on the page and painted. */
export function timeClick(page: Page, selector: string, text: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('main').textContent.includes(${JSON.stringify(text)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
    ${selector}.click();
  })`);
}
