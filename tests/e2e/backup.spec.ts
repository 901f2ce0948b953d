import { readFileSync } from 'node:fs';
import { ISLAND, WIN } from '../hunt/sample';
import { arrive, button, expect, expectAccessible, test } from './player';

const RELEASED = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const storage = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('fogbound:')));

async function importText(page, text) {
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a released backup, edited on Windows, opens in every game and exports again', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Settings').click();
  await importText(page, `\uFEFF${JSON.stringify(JSON.parse(RELEASED), null, 4).replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('dialog')).toContainText(/Imported \d+ saves/);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(JSON.parse(RELEASED));
  await button(page, 'Close').click();

  await expect(page.getByText('Turns left: 19')).toBeVisible();
  for (const [name, sign] of [
    ['Mug Drop', 'Mugs dropped'],
    ['999 Layers', 'Paused'],
    ['Statistics', 'Your Mug Drop record'],
    ['Expedition', 'Island 1 of 5'],
  ]) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByText(sign).first()).toBeVisible();
  }
});

test('a wrong file is named as such, and erasing asks first', async ({ page }) => {
  await arrive(page, '/', { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: 'S' } });
  await button(page, 'Settings').click();
  await importText(page, 'name,score\nAda,3');
  await expect(page.getByRole('dialog')).toContainText(/not a backup.*Nothing was changed/);
  await button(page, 'Erase everything').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await storage(page)).toHaveLength(2);
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await button(page, 'Close').click();
  await expect(button(page, 'Start')).toBeVisible();
  expect(await storage(page)).toEqual([]);
});

test('10,000 finished hunts fit, and play goes on being saved', async ({ page }) => {
  const finished = {
    v: 1,
    island: ISLAND,
    moves: `${'S N '.repeat(8)}${WIN}`,
    outcome: 'won',
    turns: 20,
    hints: 0,
    par: 6,
    python: [-101, 102],
  };
  const ids = Array.from({ length: 10_000 }, (_, game) => `${(1.7e12 + game * 1e6).toString(36)}-abcd`);
  const saves = Object.fromEntries(ids.map((id) => [`hunt/done/${id}`, { ...finished, id }]));
  await arrive(page, '/statistics');
  await button(page, 'Settings').click();
  await importText(page, JSON.stringify({ app: 'fogbound', v: 1, saves, setAside: {} }));
  await expect(page.getByRole('dialog')).toContainText('Imported 10000 saves');
  await page.goto('./');
  await page.getByText('Turns left: 20').waitFor();
  await page.keyboard.press('s');
  await page.reload();
  await expect(page.getByText('Turns left: 19')).toBeVisible();
  await page.goto('./#/statistics');
  await expect(page.getByRole('definition').first()).toHaveText('10000');
});

test('erasing in the middle of a run leaves nothing behind', async ({ page }) => {
  await arrive(page, '/layers');
  await page.getByRole('button', { name: /^Level 1/ }).click();
  await page.keyboard.press('a', { delay: 300 });
  for (const name of ['Settings', 'Erase everything', 'Erase', 'Close']) await button(page, name).click();
  await expect(button(page, 'Records')).toBeVisible();
  expect(await storage(page)).toEqual([]);
});
