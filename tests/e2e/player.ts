import { once } from 'node:events';
import { createServer } from 'node:http';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { ADA } from '../hunt/sample';

export { expect };

/** Every test also fails on a console error or a request to another origin. */
export const test = base.extend({
  context: async ({ context, baseURL }, provide) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== new URL(baseURL).hostname) faults.push(request.url());
    });
    await provide(context);
    expect(faults).toEqual([]);
  },
});

/** Opens the app as a returning player. Saves are given as version 1 stored them, and records as they are now. */
export async function arrive(page, address, saves = {}, records = []) {
  const entries = [
    ...Object.entries({ settings: ADA, ...saves }).map(([key, value]) => [
      `fogbound:${key}`,
      { v: 1, ...value },
    ]),
    ...records.map((record, index) => [`fogbound.journal.${index}`, { record }]),
  ];
  await page.addInitScript((all) => {
    if (!location.protocol.startsWith('http') || localStorage.getItem('seeded')) return;
    localStorage.setItem('seeded', 'yes');
    for (const [key, value] of all) localStorage.setItem(key, JSON.stringify(value));
  }, entries);
  await page.goto(`./#${address}`);
}

/** The logbook's records of one kind, or of all, latest first. */
export async function records(page, kind) {
  const all = await page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('fogbound'));
    const read = () => answer(database.transaction('games').objectStore('games').getAll());
    // Each read waits for a write in flight, which the next move's may be queued behind.
    const rows = await read().then(read).then(read);
    database.close();
    return rows.map(({ record }) => record);
  });
  return all.filter((record) => !kind || record.kind === kind).toSorted((a, b) => b.playedAt - a.playedAt);
}

export async function latest(page, kind) {
  return (await records(page, kind))[0];
}

/** Another browser, with nothing in common with the first but the address. */
export async function otherDevice(page, options = {}) {
  const context = await page
    .context()
    .browser()
    .newContext({ baseURL: page.url().split('#')[0], ...options });
  return context.newPage();
}

/** Opens a link in the frame of a long page from another origin, and gives the frame. */
export async function inCoursePage(page, link) {
  const html = `<!doctype html><link rel="icon" href="data:,"><iframe src="${link}" width="760" height="600"></iframe><p style="height:200vh">`;
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page.frameLocator('iframe');
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** What a button hands to the device's share sheet. */
export async function sent(page, name) {
  await page.evaluate(() => {
    window.shared = new Promise((resolve) => (navigator.share = async ({ text }) => resolve(text)));
  });
  await button(page, name).click();
  return page.evaluate(() => window.shared);
}

/** Goes by the header: to a door, to a game behind Play, or to what the menu holds. */
export async function fromHeader(page, name) {
  const nav = page.getByRole('navigation', { name: 'Main' });
  if (['Fogbound', 'Play', 'Learn', 'Teach'].includes(name)) await nav.getByRole('link', { name }).click();
  else if (['Logbook', 'People', 'Settings'].includes(name)) {
    await nav.getByRole('button').click();
    await page.getByRole('dialog', { name: 'Menu' }).getByLabel(name).click();
  } else if (name === 'Backup') {
    await fromHeader(page, 'Settings');
    await button(page, 'Export, import or erase').click();
  } else {
    await fromHeader(page, 'Play');
    await page.getByRole('list', { name: 'Games' }).getByRole('link', { name }).first().click();
  }
}

export async function expectAccessible(page) {
  // The accessibility rules judge the markup, so one engine is enough.
  if (page.context().browser().browserType().name() !== 'chromium') return;
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
  await page.emulateMedia({ reducedMotion: null });
}

/** Nothing scrolls at any size that the layout promises, and no button is too small to touch. */
export async function expectToFit(page, smaller = []) {
  const original = page.viewportSize();
  for (const [width, height] of [...smaller, [360, 640], [390, 844], [844, 390], [1280, 720], [1366, 625]]) {
    await page.setViewportSize({ width, height });
    const measure = () =>
      page.locator('main').evaluate((main) => ({
        overflow: [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight],
        header: main.offsetTop <= 48,
        small: [...document.querySelectorAll('button, a')]
          .filter((each) => each.offsetHeight > 0 && (each.offsetHeight < 44 || each.offsetWidth < 44))
          .map((each) => each.textContent),
      }));
    await expect
      .poll(measure, { message: `${width}×${height}` })
      .toEqual({ overflow: [0, 0], header: true, small: [] });
  }
  await page.setViewportSize(original);
}

export async function touch(page, type, ...touchPoints) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return session;
}

/** The service worker fetches some 400 files, which is slow on a busy machine. */
export const CACHING = { timeout: 60_000 };

export async function cachedForOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, CACHING);
}
