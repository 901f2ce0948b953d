// Sets a browser with a long history beside one with none. Both have real profiles, so their logbooks are on disk.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../scripts/browsers';
import { range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { EXPEDITIONS } from '../src/games/expedition/rules/record';
import { HUNTS } from '../src/games/hunt/rules/record';
import { dealRun, RUNS } from '../src/games/layers/rules/record';
import { DEFAULT_SETUP } from '../src/games/mug-drop/rules/position';
import { MATCHES } from '../src/games/mug-drop/rules/record';
import { entryOf } from '../src/logbook/rules/keys';
import type { GameRecord, Kind } from '../src/logbook/rules/kind';
import { listingsOf } from '../src/logbook/rules/lists';
import { readStored } from '../src/logbook/rules/versions';
import { restoreStorage } from '../tests/e2e/backups';
import { recordOf } from '../tests/expedition/sample';
import { PHONE, seed } from './browser';
import { check, median } from './report';
import { ADA, visit } from './web-loading';
import { buttonNamed, TIME_INPUT, timeClick, timeKey } from './web-timing';

const GAMES = 100_000;
const ROUNDS = 15;
const STARTS_IN_A_ROUND = 5;
const ISLAND = '5 20 E1g7*8+3 A1n4 B1a12+5 C1p101t102f103t';

const LOGBOOK = `document.querySelector('a[href="#/statistics"]')`;

/** Seven in ten are hunts, and the rest are runs, Mug Drop games and expeditions. */
export function finishedGame(index: number): object {
  const random = seededRandom(index);
  const playedAt = 1.7e12 + index * 1e5;
  const stamp = { v: 2, id: `${playedAt.toString(36)}-abcd`, playedAt };
  if (index % 10 === 0) {
    const run = {
      inputs: '40L 60o 1R 84o '.repeat(10).trim(),
      steps: 2000,
      floors: random.int(1, 400),
      ending: 'caught',
    };
    return { kind: 'layers', ...stamp, ...dealRun(index, random.int(1, 9)), ...run };
  }
  if (index % 10 === 1) {
    const match = { setup: DEFAULT_SETUP, computer: { level: 'sailor', side: 'mugs' }, opening: '' };
    return { kind: 'mug-drop', ...stamp, ...match, moves: '11 61 22 62 33', result: 'cups' };
  }
  if (index % 10 === 2)
    return { ...recordOf('S Q'), ...stamp, result: { score: random.int(0, 150), treasures: 0 } };
  const result = { outcome: 'won', turns: 8, hints: 1, python: [-random.int(1, 162), random.int(1, 162)] };
  return { kind: 'hunt', ...stamp, island: ISLAND, moves: 'S H S E 3 4 E N F T N N N 59', par: 7, result };
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const began = performance.now();
  await work();
  return `${((performance.now() - began) / 1000).toFixed(1)} s`;
}

/** Leaves the games as format 2 stored them, and times the first visit after that. */
async function upgrade(page: Page, app: string): Promise<void> {
  const kinds = [HUNTS, RUNS, MATCHES, EXPEDITIONS] as Kind[];
  const unfinished = { kind: 'hunt', v: 2, id: 'zz-a', playedAt: 1.75e12, island: ISLAND, moves: 'S N' };
  const games = [...range(1, GAMES).map(finishedGame), unfinished].map((record) => {
    const read = readStored(kinds, record) as GameRecord;
    const listings = listingsOf(kinds.find(({ name }) => name === read.kind)!.file(read), read);
    return { key: entryOf(read).key, record, lists: listings.map((listing) => [read.kind, ...listing]) };
  });
  await restoreStorage(
    page,
    app,
    JSON.stringify({ localStorage: {}, indexedDB: { version: 1, games, tallies: {}, aside: {}, notes: {} } }),
  );

  const began = performance.now();
  await page.goto(app);
  await page.getByText('Turns left: 18').waitFor();
  const playable = performance.now() - began;
  const notice = page.getByText('Bringing your logbook up to date');
  await notice.waitFor();
  await page.evaluate(TIME_INPUT);
  const keys = [];
  for (const key of 'swswswsw') keys.push(await timeKey(page, key));
  await notice.waitFor({ state: 'detached' });
  console.log(
    `Upgrading ${GAMES} games: ${((performance.now() - began) / 1000).toFixed(1)} s. The hunt was playable after ${playable.toFixed(0)} ms, and a key took ${median(keys).toFixed(0)} ms meanwhile, or ${Math.max(...keys).toFixed(0)} at worst`,
  );
}

async function roundTrip(page: Page, file: string): Promise<void> {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  const importFile = async (): Promise<void> => {
    await page.getByLabel('Import').setInputFiles(file);
    await page.getByText(`Treasure Hunt: ${GAMES * 0.7} finished`).waitFor();
  };
  for (const name of ['Main menu', 'Settings', 'Export, import or erase']) await press(name);
  const exporting = await seconds(() =>
    Promise.all([page.waitForEvent('download').then((saved) => saved.saveAs(file)), press('Export')]),
  );
  await press('Erase everything');
  const erasing = await seconds(() => press('Erase').then(() => page.getByText('has been erased').waitFor()));
  const importing = await seconds(importFile);
  console.log(
    `${GAMES} games (${(statSync(file).size / 1e6).toFixed(0)} MB): export ${exporting}, erase ${erasing}, import ${importing}`,
  );
}

export async function benchHistory(app: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'history-'));
  const sides = [];
  for (const name of ['none', 'long']) {
    const context = await chromium.launchPersistentContext(join(folder, name), { ...CHROMIUM, ...PHONE });
    await seed(context, ADA);
    const page = context.pages()[0]!;
    page.setDefaultTimeout(600_000);
    if (name === 'long') await upgrade(page, app);
    await page.goto(`${app}#/statistics`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    if (name === 'long') await roundTrip(page, join(folder, 'backup.json'));
    sides.push({ context, page, times: new Map<string, number[]>() });
  }

  for (const round of range(1, ROUNDS)) {
    for (const { context, page, times } of round % 2 ? sides : sides.toReversed()) {
      const note = (what: string, ms: number): unknown => times.set(what, [...(times.get(what) ?? []), ms]);
      // The same fresh hunt on both sides, as the latest game.
      const record = {
        kind: 'hunt',
        v: 2,
        id: `zz-${round}`,
        playedAt: Date.now(),
        island: ISLAND,
        moves: 'S N',
      };
      await page.evaluate(
        (text) => localStorage.setItem('fogbound.journal.bench', text),
        JSON.stringify({ record }),
      );
      await page.goto(`${app}#/statistics`);
      await page.reload();
      await page.getByText('Games to resume').waitFor();
      await page.goto('about:blank');

      // A start varies by far more than the tenth that is being looked for.
      for (const _ of range(1, STARTS_IN_A_ROUND)) {
        await context.pages()[1]?.close();
        note('Start, slowed', (await visit(context, app)).ready);
      }
      const tab = context.pages()[1]!;
      await tab.waitForTimeout(1500);
      await tab.evaluate(TIME_INPUT);
      for (const key of 'sadw') note('Key to paint, slowed', await timeKey(tab, key));
      await tab.close();

      await page.goto(app);
      await page.evaluate('sessionStorage.clear()');
      await page.waitForTimeout(1000);
      note('Hint', await timeClick(page, buttonNamed('Hint'), 'Hint: go'));
      note(
        'Opening the logbook',
        await timeClick(page, LOGBOOK, times === sides[0]!.times ? 'No hunt' : 'Score'),
      );
      note(
        'Opening the course',
        await timeClick(page, `document.querySelector('a[href="#/learn"]')`, 'Other ways to learn'),
      );
      await timeClick(page, buttonNamed('Other ways to learn'), 'Skip what I know');
      note('Starting a lesson', await timeClick(page, buttonNamed('Skip what I know'), 'Questions left'));
    }
  }

  for (const what of sides[0]!.times.keys()) {
    const [none, long] = sides.map(({ times }) => median(times.get(what)!)) as [number, number];
    console.log(
      `${what}: ${none.toFixed(1)} ms with no history, ${long.toFixed(1)} ms with ${GAMES} games (${(long / none).toFixed(2)}×)`,
    );
    if (what.endsWith('slowed')) check(long / none < 1.1, `${what}: a long history costs under 10%`);
    if (what.endsWith('logbook')) check(long < 200, 'the logbook opens in under 200 ms');
  }
  for (const { context } of sides) await context.close();
  rmSync(folder, { recursive: true });
}
