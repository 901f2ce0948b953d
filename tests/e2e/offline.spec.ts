import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ISLAND } from '../hunt/sample';
import { host } from './host';
import { play } from './hunting';
import { writeNextRelease } from './next-release';
import { button, cachedForOffline, CACHING, expect, fromHeader, latest, test } from './player';

async function firstVisit(page, url) {
  await page.goto(url);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Start').click();
  await cachedForOffline(page);
}

test('after one visit, every game works from a sub-path with the server gone', async ({
  page: first,
  context,
}) => {
  const fetched = [];
  const site = await host('dist', ({ url }) => !fetched.push(url));
  await firstVisit(first, site.url);
  const ready = await first.getByText('Ready to play offline').boundingBox();
  for (const control of await first.locator('header a, header button, main').all()) {
    const { x, y, width } = await control.boundingBox();
    expect(ready.x >= x + width || ready.x + ready.width <= x || ready.y + ready.height <= y).toBe(true);
  }
  expect(fetched.filter((url) => /assets\/(code|python)\//.test(url))).toEqual([]);
  await first.close();
  site.close();

  const page = await context.newPage();
  await page.goto(site.url);
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toContainText('Hint: go');
  await page.getByRole('link', { name: 'Daily' }).click();
  await button(page, 'Skip').click();
  await expect(page.getByText(/Daily #\d+/)).toBeVisible();
  await fromHeader(page, 'Mug Drop');
  await button(page, 'cup 1').waitFor();
  await page.keyboard.type('drop 3 3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Mugs dropped');
  await fromHeader(page, '999 Layers');
  await page.getByRole('button', { name: /^Play Level/ }).click();
  await expect(page.getByText('Floor 0')).toBeVisible();
  await fromHeader(page, 'Expedition');
  await button(page, 'Set sail').click();
  await expect(page.getByRole('dialog', { name: 'Palm Cay' })).toBeVisible();
});

test('a new release is offered only between games, and progress comes with it, and no other tab is reloaded', async ({
  page,
  context,
}, testInfo) => {
  const nextRelease = testInfo.outputPath('next-release');
  writeNextRelease(nextRelease);
  const fetched = [];
  const script = () => page.locator('script[src]').first().getAttribute('src');
  let afterword = '';
  const site = await host('dist', ({ url }, response) => {
    fetched.push(url);
    if (url !== '/sw.js' || !afterword) return false;
    response.setHeader('Content-Type', 'text/javascript');
    return response.end(readFileSync(join(nextRelease, url)) + afterword);
  });
  await firstVisit(page, site.url);
  await page.evaluate(
    (island) =>
      localStorage.setItem(
        'fogbound:hunt/current',
        JSON.stringify({ v: 1, id: 'abc-1', island, moves: 'N 4 N E' }),
      ),
    ISLAND,
  );
  await page.evaluate(() => sessionStorage.clear());
  const oldScript = await script();

  const other = await context.newPage();
  await other.goto(`${site.url}#/code?exercise=first-steps`);
  await button(other, 'Run').click();
  await expect(other.getByText('Not yet.')).toBeVisible();
  await other.goto(`${site.url}#/mug-drop?board=6&pieces=8&moves=37`);
  await button(other, 'mug 1').waitFor();
  await other.evaluate(() => (window.isSamePage = true));

  const third = await context.newPage();
  await third.goto(`${site.url}#/daily`);
  await button(third, 'Skip').waitFor();
  await page.bringToFront();

  site.publish(nextRelease);
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null), CACHING)
    .toBe(true);
  expect(fetched.filter((url) => url.endsWith('2.js') && !existsSync(join('dist', url)))).toEqual([]);
  await play(page, 'E');
  await page.waitForTimeout(1500);
  await expect(page.getByText('A new release')).toBeHidden();
  await play(page, '59');
  const reloaded = page.waitForEvent('load');
  await button(page, 'Update').click();
  await reloaded;
  expect(await script()).not.toBe(oldScript);
  await expect(page.getByRole('heading', { name: 'Congratulations, Ada!' })).toBeVisible();
  expect((await latest(page, 'hunt')).result.outcome).toBe('won');

  afterword = '// Another release';
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click(CACHING)]);
  site.close();

  // Two releases behind and offline, a tab can still fetch more of its own, and is offered the new one when its game is over.
  await button(other, 'Hint').click();
  await expect(other.getByRole('status')).toContainText('proven');
  await other.keyboard.type('quit');
  await other.keyboard.press('Enter');
  await button(other, 'Update').waitFor();
  expect(await other.evaluate(() => window.isSamePage)).toBe(true);
  await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
  expect(await other.locator('script[src]').first().getAttribute('src')).not.toBe(oldScript);

  // One that opens another mode takes it unasked.
  await button(third, 'Skip').click();
  await Promise.all([third.waitForEvent('load'), third.evaluate(() => (location.hash = '/'))]);
  expect(await third.locator('script[src]').first().getAttribute('src')).not.toBe(oldScript);
  await third.goBack();
  await expect(third.getByText(/Daily #\d+/)).toBeVisible();
  await Promise.all([page.close(), third.close()]);

  // With one tab left, the earlier release is dropped.
  await other.reload();
  await expect
    .poll(() => other.evaluate(async () => (await caches.keys()).filter((name) => name.includes('release'))))
    .toHaveLength(1);

  // Python was used in the last release, so it works offline in this one.
  await other.goto(`${site.url}#/learn?step=weather-glass`);
  await button(other, 'Run').click();
  await expect(other.getByText('Not yet.')).toBeVisible();
});

test('a neighbouring page is left alone, and another site at the address shows by the second load', async ({
  page,
  context,
  browserName,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  mkdirSync(join(folder, 'blog'));
  writeFileSync(join(folder, 'blog/index.html'), '<link rel="icon" href="data:,"><h1>A blog</h1>');
  const site = await host(folder);
  await firstVisit(page, site.url);
  await page.goto(`${site.url}blog/`);
  await expect(page.getByRole('heading')).toHaveText('A blog');

  writeFileSync(join(folder, 'index.html'), '<link rel="icon" href="data:,"><h1>Another project</h1>');
  await page.goto(site.url);
  // The page starts its own work for offline play, and then the worker goes idle.
  await page.waitForTimeout(1500);
  if (browserName === 'chromium') {
    const session = await context.newCDPSession(page);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
  }
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Another project');
  site.close();
});

test('the command sends the page compressed, and outlives a backwards range', async ({ request }) => {
  await request.get('./', { headers: { Range: 'bytes=500-100' } });
  expect((await request.get('./')).headers()['content-encoding']).toBe('gzip');
});

test('the page is installable, and its policy names no other origin', async ({ page, context }) => {
  await firstVisit(page, './');
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self'; ([^*:]|-src 'self' data:;)*$/,
  );
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display, JSON.parse(data).icons.length]).toEqual([[], 'standalone', 2]);
});
