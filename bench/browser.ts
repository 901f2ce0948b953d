import {
  type BrowserContext,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
  type Page,
} from '@playwright/test';
import { CHROMIUM } from '../scripts/browsers';

export const browser = await chromium.launch(CHROMIUM);

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

export function newPhone(options?: BrowserContextOptions): Promise<BrowserContext> {
  return browser.newContext({ ...PHONE, ...options });
}

export async function slowDown(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return session;
}

export async function heapKilobytes(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  return Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1000);
}

/** Puts saves where version 1 kept them, and records in the journal, before the first page loads. */
export async function seed(
  context: BrowserContext,
  saves: Record<string, object>,
  records: object[] = [],
): Promise<void> {
  const stored: [string, object][] = [
    ...Object.entries(saves).map(([key, value]): [string, object] => [`fogbound:${key}`, { v: 1, ...value }]),
    ...records.map((record, place): [string, object] => [`fogbound.journal.${place}`, { record }]),
  ];
  await context.addInitScript((entries) => {
    if (!location.protocol.startsWith('http') || localStorage.length > 0) return;
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
}
