import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../scripts/browsers';
import { range } from '../../src/core/lists';
import { kill, restoreStorage } from './backups';
import { button, expect, fromHeader, test } from './player';

const SAMPLE = JSON.parse(readFileSync('tests/fixtures/storage-v2.json', 'utf8'));

async function launch(testInfo) {
  return (await chromium.launchPersistentContext(testInfo.outputPath('profile'), CHROMIUM)).pages()[0];
}

/** In the page. */
async function countGames() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if ((await indexedDB.databases()).length === 0) return 0;
  return answer((await answer(indexedDB.open('fogbound'))).transaction('games').objectStore('games').count());
}

async function expectEverything(page, moreWins = 0) {
  await expect(page.getByRole('definition').nth(1)).toHaveText(String(3 + moreWins), { timeout: 60_000 });
  await expect(page.getByRole('list', { name: 'Best expeditions' })).toContainText('148');
  await expect(page.getByText('8 of 360 solved.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Codes to hand in' }).getByRole('listitem')).toHaveText([
    /Ada/,
  ]);
  await expect(page.getByRole('list', { name: 'Packs' })).toContainText('5 in the pack');
  await page.getByRole('list', { name: 'Assignments' }).getByRole('link').click();
  await expect(page.getByText('2 pupils, with 9 of 13 right on average')).toBeVisible();
  await fromHeader(page, 'People');
  await expect(page.getByRole('list', { name: 'People' }).getByRole('listitem')).toHaveText([
    /Ada/,
    /Bob/,
    /Cyd/,
  ]);
}

test('a browser left by version 2 opens with everything in it, and its other pupils carry on @main', async ({
  page,
  baseURL,
}) => {
  await restoreStorage(page, baseURL, JSON.stringify(SAMPLE));
  await page.goto('./');
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await page.goto('./#/statistics');
  await expectEverything(page);
  await button(page, 'Cyd Switch').click();
  await button(page, 'Main menu: Cyd').waitFor();
  await fromHeader(page, 'Logbook');
  await button(page, 'Resume').click();
  await expect(page.getByText('Questions left: 9')).toBeVisible();
});

test('so does one that is killed, twice, in the middle of that upgrade', async ({ baseURL }, testInfo) => {
  test.setTimeout(180_000);
  const win = SAMPLE.indexedDB.games.find(({ record }) => record.stars === 3);
  const more = range(1, 8000).map((game) => ({
    ...win,
    key: `hunt/${game}-a/0`,
    record: { ...win.record, id: `${game}-a` },
  }));
  const old = await launch(testInfo);
  await restoreStorage(
    old,
    baseURL,
    JSON.stringify({
      ...SAMPLE,
      indexedDB: { ...SAMPLE.indexedDB, games: [...SAMPLE.indexedDB.games, ...more] },
    }),
  );
  await old.context().close();

  for (const _ of range(1, 2)) {
    const page = await launch(testInfo);
    await page.goto(baseURL);
    // The hunt plays meanwhile.
    await page.getByText('Turns left: 16').waitFor();
    await page.getByText('Bringing your logbook up to date').waitFor({ state: 'attached' });
    await kill(page.context());
  }
  const page = await launch(testInfo);
  await page.goto(`${baseURL}#/statistics`);
  await expectEverything(page, more.length);
  await page.context().close();
});

test('a browser left by version 1 loses nothing if it is killed in the middle of its upgrade', async ({
  baseURL,
}, testInfo) => {
  const texts = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
  const win = JSON.parse(Object.entries(texts).find(([key]) => key.includes('hunt/done/'))[1]);
  for (const game of range(1, 8000))
    texts[`fogbound:hunt/done/${game}-a`] = JSON.stringify({
      ...win,
      id: `${game}-a`,
      mode: undefined,
      day: undefined,
    });
  const old = await launch(testInfo);
  await restoreStorage(old, baseURL, JSON.stringify({ localStorage: texts }));
  // Chromium writes localStorage to the disk only every five seconds.
  await old.waitForTimeout(7000);
  await old.context().close();

  const killed = await launch(testInfo);
  await killed.goto(baseURL);
  await expect.poll(() => killed.evaluate(countGames), { intervals: [20] }).toBeGreaterThan(0);
  expect(await killed.evaluate(countGames)).toBeLessThan(8000);
  await kill(killed.context());

  const page = await launch(testInfo);
  await page.goto(`${baseURL}#/statistics`);
  await expect(page.getByRole('definition').nth(1)).toHaveText('8002', { timeout: 60_000 });
  await expect(page.getByRole('list', { name: 'Games to resume' }).getByRole('listitem')).toHaveCount(5);
  await page.context().close();
});
