import type { Page } from '@playwright/test';

/** The time from a key's press to the end of the frame that shows it. */
export const TIME_KEYS = `
  window.times = [];
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), { capture: true });`;

export async function timeKey(page: Page, key: string): Promise<number> {
  await page.keyboard.press(key);
  await page.waitForTimeout(500);
  return page.evaluate<number>('times.pop()');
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
