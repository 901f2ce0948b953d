// These fail to fetch things on purpose, so they do without the usual watch on the console.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { arrive, button, fromHeader } from './player';

test.use({ serviceWorkers: 'block' });

/** Holds the app's script back, and gives the function that lets it through. */
async function holdScript(page, address = '') {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(/assets\/index-.*js/, (route) => released.then(() => route.continue()));
  await page.goto(`./${address}`, { waitUntil: 'commit' });
  if (!address) await expect(page.getByLabel('Your name')).toBeFocused();
  return release;
}

test('a name that is typed and entered before the script arrives is kept', async ({ page }) => {
  const release = await holdScript(page);
  await page.keyboard.type('ada\n');
  release();
  await expect(page.getByRole('status')).toContainText('Ada is at C3');
});

test('even if another page is chosen next', async ({ page }) => {
  const release = await holdScript(page);
  await page.keyboard.type('ada\n');
  await page.getByRole('link', { name: 'Learn' }).click();
  release();
  await page.getByRole('link', { name: 'Start' }).waitFor();
  await fromHeader(page, 'Fogbound');
  await expect(page.getByRole('status')).toContainText('Ada is at C3');
});

test('and one that is half typed carries on in the same box', async ({ page }) => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const release = await holdScript(page);
  await page.keyboard.type('gra');
  release();
  await page.waitForLoadState();
  await page.keyboard.type('ce\n');
  await expect(page.getByRole('status')).toContainText('Grace is at C3');
  expect(faults).toEqual([]);
});

for (const address of ['', '#/teach']) {
  test(`the menu opens for a press that came before the script, at /${address}`, async ({ page }) => {
    const release = await holdScript(page, address);
    await button(page, 'Main menu').click();
    release();
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  });
}

for (const script of ['index', 'mount']) {
  test(`a script that never arrives is said, with a way on: ${script}`, async ({ page }) => {
    await page.route(`**/assets/${script}-*.js`, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('has not arrived');
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

test('so is a worker', async ({ page, context }) => {
  await context.route(/engine\.worker/, () => {});
  await page.clock.install();
  await arrive(page, '/mug-drop');
  const asked = context.waitForEvent('request', (request) => request.url().includes('engine.worker'));
  await button(page, 'Hint').click();
  await asked;
  await page.clock.fastForward(21_000);
  await expect(button(page, 'Reload')).toBeVisible();
});

test('the page says why it cannot run from a file', async ({ page }) => {
  await page.goto(pathToFileURL(resolve('dist/index.html')).href);
  await expect(page.getByRole('alert')).toContainText('cannot run from a file');
});

test('an old browser is told which are new enough', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('too old');
});
