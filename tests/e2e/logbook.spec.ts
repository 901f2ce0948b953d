import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../scripts/browsers';
import { range } from '../../src/core/lists';
import { recordOf } from '../expedition/sample';
import { ADA, ISLAND, WIN } from '../hunt/sample';
import { choose, erase, exportFrom, importTo, kill } from './backups';
import { beeline, play } from './hunting';
import {
  arrive,
  button,
  cachedForOffline,
  expect,
  expectAccessible,
  fromHeader,
  latest,
  otherDevice,
  records,
  test,
} from './player';

const STORAGE = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
const hunt = (moves, more) => ({ id: 'abc-1', island: ISLAND, moves, ...more });
const resumable = (page) => page.getByRole('list', { name: 'Games to resume' }).getByRole('listitem');
const openLogbook = (page) => fromHeader(page, 'Logbook');

test('version 1 storage opens in every game @main', async ({ page }) => {
  const saves = Object.entries(STORAGE).filter(([key]) => !key.includes('set-aside'));
  await arrive(
    page,
    '/statistics',
    Object.fromEntries(saves.map(([key, text]) => [key.replace('fogbound:', ''), JSON.parse(text)])),
  );
  await expect(resumable(page)).toHaveCount(5);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  await expectAccessible(page);
  for (const [game, sign] of [
    ['Treasure Hunt', 'Turns left: 19'],
    ['Practice', 'Turns left: 18'],
    ['Mug Drop', 'Mugs dropped 4'],
    ['999 Layers', 'Keys 1'],
    ['Expedition', 'Keys 2'],
  ]) {
    await page.goto('./#/statistics');
    await resumable(page).filter({ hasText: game }).getByRole('button').click();
    await expect(page.getByText(sign)).toBeVisible();
  }
});

test('an expedition continued differently on two devices ends up twice on both', async ({ page }) => {
  await arrive(page, '/expedition', {}, [recordOf('S')]);
  await page.getByText('Turns left: 9').waitFor();
  const other = await otherDevice(page);
  await other.goto('./#/expedition');
  await importTo(other, await exportFrom(page), 'Imported from Ada’s backup: Expedition: 1 to resume.');
  await play(page, 'S E');
  await play(other, 'W');
  for (const name of ['Give up', 'End it']) await button(other, name).click();

  const [ours, theirs] = [await exportFrom(page), await exportFrom(other)];
  await importTo(page, theirs, 'Expedition: 1 finished.');
  await importTo(other, ours, 'Expedition: 1 to resume.');
  await importTo(other, ours, 'Nothing new to import');
  expect(await records(other)).toEqual(await records(page));
  for (const device of [page, other]) {
    await openLogbook(device);
    await expect(device.getByRole('list', { name: 'Best expeditions' }).getByRole('listitem')).toHaveCount(1);
    await button(device, 'Resume').click();
    await expect(device.getByText('Turns left: 7')).toBeVisible();
  }
});

test('another player’s file is named and asked about, and a wrong file is named as such', async ({
  page,
}) => {
  await arrive(page, '/statistics');
  await importTo(page, 'name,score\nAda,3', /not a backup.*Nothing was changed/);
  await fromHeader(page, 'Backup');
  for (const [answer, games] of [
    ['Leave it out', 0],
    ['Import for Élodie', 0],
    ['Import as mine', 10],
  ]) {
    await choose(page, readFileSync('tests/fixtures/backup-v1.json'));
    await expect(page.getByRole('dialog', { name: 'This is Élodie’s backup' })).toBeVisible();
    await expectAccessible(page);
    await button(page, answer).click();
    await expect(page.getByText(/Nothing was imported|Imported from/)).toBeVisible();
    expect(await records(page)).toHaveLength(games);
  }
  expect(await page.getByRole('button', { name: 'Main menu: Ada' }).count()).toBe(1);
  await button(page, 'Close').click();
  await fromHeader(page, 'Settings');
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');
});

test('the logbook is live across tabs, and erasing reaches every tab @main', async ({ page, context }) => {
  await arrive(page, '/', { 'hunt/current': hunt('N 4 N E E') });
  await page.getByRole('dialog').waitFor();
  const [watcher, miner] = [await context.newPage(), await context.newPage()];
  await watcher.goto('./#/statistics');
  await expect(resumable(watcher)).toHaveCount(1);
  await page.bringToFront();
  await play(page, '59');
  await button(page, 'No, thanks').click();
  await expect(watcher.getByText(/^Won, 4 turns/)).toBeVisible();
  await miner.bringToFront();
  await miner.goto('./#/layers');
  await miner.getByRole('button', { name: /^Play Level/ }).click();
  await expect(resumable(watcher)).toHaveText([/999 Layers/]);

  await watcher.bringToFront();
  await erase(watcher);
  await expect(button(page, 'Start')).toBeVisible();
  await expect(button(miner, 'Records')).toBeVisible();
  await expect(watcher.getByText('No game finished yet')).toBeVisible();
  for (const tab of [page, miner]) await tab.reload();
  await page.getByLabel('Your name').fill('Bea');
  expect(await records(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Turns left: 20')).toBeVisible();
});

test('a reload in the same instant as a move loses nothing @main', async ({ page }) => {
  await arrive(page, '/', { 'hunt/current': hunt('') });
  for (const [turns, code] of [
    [19, 'KeyS'],
    [18, 'KeyW'],
    [17, 'KeyS'],
    [16, 'KeyW'],
  ]) {
    await expect(page.getByText(`Turns left: ${turns + 1}`)).toBeVisible();
    // Firefox reports a script that a reload cuts off as an error.
    await page.waitForTimeout(1500);
    const reloaded = page.waitForEvent('load');
    await page.evaluate((key) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: key, bubbles: true }));
      location.reload();
    }, code);
    await reloaded;
  }
  await expect(page.getByText('Turns left: 16')).toBeVisible();
  expect(await records(page)).toHaveLength(1);
});

test('a browser killed a second after a first win still has it, and the name', async ({
  baseURL,
}, testInfo) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), CHROMIUM);
    await context.pages()[0].goto(baseURL);
    return context.pages()[0];
  };
  const first = await launch();
  await first.getByLabel('Your name').fill('Ada');
  await button(first, 'Start').click();
  await first.getByText('Turns left: 20').waitFor();
  await play(first, beeline((await latest(first, 'hunt')).island));
  await first.waitForTimeout(1000);
  await kill(first.context());

  const second = await launch();
  await expect(second.getByRole('heading', { name: 'Congratulations, Ada!' })).toBeVisible();
  await second.context().close();
});

test('5,000 finished hunts import with a progress bar, and survive export, erase and import', async ({
  page,
}) => {
  const result = { outcome: 'won', turns: 4, hints: 0, python: [] };
  const games = range(1, 5000).map((game) => ({
    kind: 'hunt',
    v: 2,
    ...hunt(WIN),
    id: `${game}-a`,
    playedAt: game,
    result,
  }));
  await arrive(page, '/statistics');
  await fromHeader(page, 'Backup');
  await choose(
    page,
    JSON.stringify({ app: 'fogbound', v: 2, settings: { v: 1, ...ADA }, games, setAside: {} }),
  );
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await button(page, 'Close').click();
  await fromHeader(page, 'Backup');
  await expect(page.getByRole('dialog')).toContainText('5000 finished', { timeout: 30_000 });
  await button(page, 'Close').click();
  const file = await exportFrom(page);
  await erase(page);
  await importTo(page, file, '5000 finished');
  await expect(page.getByRole('definition').first()).toHaveText('5000');
});

test('persistent storage is asked for once there is a result, and a Safari player is told once', async ({
  page: first,
}) => {
  await first.goto('./');
  const page = await otherDevice(first, {
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
  });
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await arrive(page, '/', { 'hunt/current': hunt('N 4 N E E') });
  await cachedForOffline(page);
  expect([await page.evaluate('window.asked'), await page.getByText(/seven days/).count()]).toEqual([
    undefined,
    0,
  ]);
  await play(page, '59');
  await button(page, 'Keep it').click();
  await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  await expectAccessible(page);
  expect(await page.evaluate('window.asked')).toBe(true);
  await page.reload();
  await page.waitForFunction(() => window.asked);
  await expect(page.getByText(/seven days/)).toBeHidden();
});

test('an import’s report comes before the question that its hunt is waiting at', async ({ page }) => {
  await arrive(page, '/');
  await page.getByText('Turns left: 20').waitFor();
  const games = [{ kind: 'hunt', v: 2, playedAt: 1, ...hunt('N') }];
  await importTo(
    page,
    JSON.stringify({ app: 'fogbound', v: 2, settings: { v: 1, ...ADA }, games, setAside: {} }),
    '1 to resume',
  );
  await expect(page.getByRole('dialog')).toContainText('Guess from 1 to 5');
});

test('a deleted report stays deleted through an import, which offers it back', async ({ page }) => {
  await arrive(page, '/teach');
  const file = readFileSync('tests/fixtures/backup-v2-earlier.json');
  await importTo(page, file, 'Assignments: 1 new or changed');
  await page.getByRole('link', { name: /Mixed bag/ }).click();
  for (const name of ['More', 'Delete report', 'Delete']) await button(page, name).click();
  await fromHeader(page, 'Backup');
  await choose(page, file);
  await expect(page.getByRole('dialog')).toContainText(
    '1 code of “Mixed bag” had been deleted here, and stays deleted.',
  );
  await expectAccessible(page);
  await expect(page.getByText(/1 pupil, with/)).toBeHidden();
  for (const name of ['Bring back', 'Close']) await button(page, name).click();
  await expect(page.getByText('1 pupil, with 10 of 13')).toBeVisible();
});

test('what was pasted is gone after an erasure that the tab was away for', async ({ page, context }) => {
  await arrive(page, '/teach');
  await page.getByLabel('Paste questions').fill('Question,Answer\nWhich side is port?,Left');
  await page.getByText('Right answer: Left').waitFor();
  await page.goto('about:blank');
  const other = await context.newPage();
  await other.goto('./#/statistics');
  await erase(other);
  await page.goBack();
  await expect(page.getByLabel('Paste questions')).toHaveValue('');
});
