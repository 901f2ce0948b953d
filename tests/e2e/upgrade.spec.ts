import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../scripts/browsers';
import { range } from '../../src/core/lists';
import { kill, restoreStorage } from './backups';
import { button, expect, fromHeader, test } from './player';

const SAMPLE = JSON.parse(readFileSync('tests/fixtures/storage-v2.json', 'utf8'));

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
  await button(page, 'People: Cyd').waitFor();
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
  const launch = async () =>
    (await chromium.launchPersistentContext(testInfo.outputPath('profile'), CHROMIUM)).pages()[0];
  const old = await launch();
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
    const page = await launch();
    await page.goto(baseURL);
    // The hunt plays meanwhile.
    await page.getByText('Turns left: 16').waitFor();
    await page.getByText('Bringing your logbook up to date').waitFor({ state: 'attached' });
    await kill(page.context());
  }
  const page = await launch();
  await page.goto(`${baseURL}#/statistics`);
  await expectEverything(page, more.length);
  await page.context().close();
});
