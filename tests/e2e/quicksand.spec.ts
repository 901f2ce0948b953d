import { readFileSync } from 'node:fs';
import { quicksandService } from '../../src/games/quicksand/generator/service';
import { counterexample } from '../../src/games/quicksand/prover/judge';
import { parseCode } from '../../src/games/quicksand/rules/code';
import { PLAIN_ISLE } from '../../src/games/quicksand/rules/days/plain';
import { nameOf, squareAt } from '../../src/games/quicksand/rules/isle';
import { sightOf } from '../../src/games/quicksand/rules/puzzle';
import { DIRECTIONS, START, stepFrom } from '../../src/island/rules/grid';
import { dailyOn, treasureOf, wayThrough } from '../quicksand/sample';
import { cell, digAt, GUIDED, solve, stepTo } from './crossing';
import { arrive, button, expect, expectAccessible, expectToFit, records, test, touch } from './player';

const DAILIES = JSON.parse(readFileSync('tests/fixtures/quicksand-dailies.json', 'utf8'));
const CODE = DAILIES['2027-03-28'];
const LOW_PHONES = [
  [320, 568],
  [375, 553],
];
const slips = (page, left) => expect(page.getByText(`Slips left: ${left}`)).toBeVisible();

/** A square beside the landing that the first note does not prove. */
const UNPROVEN = DIRECTIONS.map((direction) => ({
  direction,
  square: squareAt(PLAIN_ISLE, stepFrom(START, direction)),
})).find(({ square }) => counterexample(sightOf(parseCode(CODE), PLAIN_ISLE.open), { square, isDig: false }));

async function openLink(page) {
  await arrive(page, `/quicksand?p=${CODE.toUpperCase()}).`, {}, [GUIDED]);
  await slips(page, 3);
}

test('a newcomer is led through the guided puzzle, and then solves a real one by hints alone @main', async ({
  page,
}) => {
  await page.goto('./#/quicksand');
  await expect(page.getByText('choose C1')).toBeVisible();
  await expectAccessible(page);
  await stepTo(page, 'C1');
  await cell(page, 'A2').click();
  await button(page, 'Pencil as quicksand').click();
  await page.reload();
  await expect(cell(page, 'A2')).toHaveAccessibleName('A2, fog, pencilled quicksand');
  await stepTo(page, 'A4');
  await digAt(page, 'B2');
  await button(page, 'Play the real puzzle').click();
  await expect(page.getByText('Endless · Easy')).toBeVisible();

  const status = page.getByRole('status');
  for (let ending = ''; !ending.includes('treasure is at');) {
    const before = await status.textContent();
    await button(page, 'Hint').click();
    await expect(status).not.toHaveText(before);
    ending =
      /(\w\d is firm|the treasure is at \w\d)(, as .*)?\.$/.exec(await status.textContent())?.[1] ?? '';
    const name = /[A-E]\d/.exec(ending)?.[0];
    if (ending.includes('treasure')) {
      // The one red button leads there, and never offers a dig anywhere else.
      const onward = page.getByRole('button', { name: /^(Step to|Dig at)/ });
      await expect(onward).toHaveAccessibleName(new RegExp(`${name}$`));
      if (await button(page, `Step to ${name}`).isVisible()) await onward.click();
      for (const label of [`Dig at ${name}`, 'Dig here']) await button(page, label).click();
    } else if (name) {
      await cell(page, name).click();
      await page.getByRole('button', { name: /^Step/ }).click({ force: true });
    }
  }
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Treasure found!0 slips, \d+ hints, \d:\d\d/,
  );
  await expectAccessible(page);
  await button(page, 'Review').click();
  await expect(status).toContainText(/So \w\d is (firm|quicksand)/);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await button(page, 'Another puzzle').click();
  await expect(page.getByRole('gridcell', { name: /fog/ })).toHaveCount(24);
});

test('a held key, a double press and a double click never slip, and a deliberate step does', async ({
  page,
}) => {
  await openLink(page);
  const key = { N: 'w', E: 'd', S: 's', W: 'a' }[UNPROVEN.direction];
  for (let repeat = 0; repeat < 12; repeat++)
    await page.keyboard.down(key).then(() => page.waitForTimeout(60));
  await page.keyboard.up(key);
  await page.keyboard.press('Escape');
  await page.keyboard.type(key + key);
  await page.keyboard.press('Escape');
  for (let again = 0; again < 2; again++) {
    await cell(page, nameOf(PLAIN_ISLE, UNPROVEN.square)).dblclick();
    await page.waitForTimeout(700);
  }
  await page.keyboard.press(key);

  await slips(page, 3);

  await page.waitForTimeout(700);
  await page.keyboard.press(key);
  await slips(page, 2);
  await expect(cell(page, 'C3')).toHaveAccessibleName(/you are here/);
  await expect(page.getByRole('gridcell', { name: /quicksand in the layout shown/ })).toHaveCount(8);
  await expect(cell(page, nameOf(PLAIN_ISLE, UNPROVEN.square))).toHaveAccessibleName(
    /fog, quicksand in the layout shown/,
  );
  await expectAccessible(page);

  await cell(page, 'C3').click();
  await expect(page.getByRole('button', { name: /^C3/, expanded: true })).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /quicksand in the layout shown/ })).toHaveCount(8);
  await expect(page.locator('[data-outline]').first()).toBeAttached();
});

test('a swipe does nothing, and two separate taps step @touch', async ({ page }) => {
  await openLink(page);
  const session = await touch(page, 'touchStart', { x: 180, y: 260 });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 280, y: 260 }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const [first] = wayThrough(CODE);
  for (let tap = 0; tap < 2; tap++) await page.waitForTimeout(700).then(() => cell(page, first).tap());
  await expect(cell(page, first)).toHaveAccessibleName(/you are here/);
  await slips(page, 3);
});

test('the third slip ends the scored try for good, and the puzzle can be finished unscored', async ({
  page,
}) => {
  await openLink(page);
  for (let slip = 0; slip < 3; slip++) await stepTo(page, nameOf(PLAIN_ISLE, UNPROVEN.square));
  await page.reload();
  await expect(page.getByRole('status')).toContainText('the scored try is over');
  await expectToFit(page);
  await stepTo(page, wayThrough(CODE)[0]);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(/Fiendish\n🟥🌀\n3 slips, 0 hints, .*\nhttp/);
  await button(page, 'Close').click();
  await solve(page, CODE, 1);
  await expectToFit(page);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(/🌀\n3 slips.*\nThen finished unscored/);
  const results = (await records(page, 'quicksand')).slice(0, 2);
  expect(results).toMatchObject([
    { practice: true, result: { outcome: 'won' } },
    { result: { outcome: 'sunk' } },
  ]);

  await button(page, 'Close').click();
  await button(page, 'Retry').click();
  await page.reload();
  await button(page, 'Result').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(/Fiendish\n🟥🌀\n3 slips/);
});

test('notes light up, explain themselves and strike out, and it all fits', async ({ page }) => {
  await openLink(page);
  await page.setViewportSize({ width: 390, height: 844 });
  for (const name of wayThrough(CODE).slice(0, 9)) await stepTo(page, name);
  const notes = page.getByRole('list', { name: 'Notes' }).getByRole('listitem');
  const live = await page.getByRole('gridcell', { name: /note: / }).count();
  expect(live).toBeGreaterThan(6);
  await expect(notes.nth(live - 1)).toBeInViewport({ ratio: 0.98 });
  const around = notes.filter({ hasText: 'around' }).last();
  await around.getByRole('button').first().click();
  await expect(around).toContainText('even at a corner');
  const name = (await around.textContent()).slice(0, 2);
  await button(page, `Strike out: note ${name}`).click();
  await expect(cell(page, name)).toHaveAccessibleName(/note with no more to tell/);
  await page.keyboard.type('hhh');
  await expect(page.getByRole('status')).toContainText(/\w\d is (firm|quicksand)(, as .*)?\.$/);
  await expectToFit(page, LOW_PHONES);
  await expectAccessible(page);
});

test('hints draw their quicksand, spent notes fade by choice, a supposition is wiped, and the dig is narrowed down', async ({
  page,
}) => {
  await page.goto('./#/quicksand?guide');
  await stepTo(page, 'C1');
  await expect(cell(page, 'C1')).toHaveAccessibleName(/note: /);
  await button(page, 'What if').click();
  await cell(page, 'A4').click();
  await button(page, 'Suppose quicksand').click();
  await page.keyboard.type('hhh');
  await expect(cell(page, 'A2')).toHaveAccessibleName('A2, fog, proven quicksand');
  await expect(cell(page, 'C1')).toHaveAccessibleName(/note with no more to tell/);
  await page.getByLabel('Fade notes').uncheck();
  await page.reload();
  await expect(cell(page, 'C1')).toHaveAccessibleName(/note: /);
  await expect(cell(page, 'A4')).toHaveAccessibleName('A4, fog, supposed quicksand');
  await cell(page, 'A4').click();
  await expect(button(page, 'Step to A4')).toBeEnabled();
  await button(page, 'Wipe').click();
  await expect(cell(page, 'A4')).toHaveAccessibleName('A4, fog');

  await stepTo(page, 'A4');
  await button(page, 'Cross off').click();
  await cell(page, 'C2').click();
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, crossed off');
  await button(page, 'Cross off').click();
  await digAt(page, 'B2');
  await expect(page.getByRole('heading', { name: 'That is Quicksand' })).toBeFocused();
});

test('the largest isle, with all its notes, fits the smallest phones with signs that can be read', async ({
  page,
}) => {
  const code = quicksandService.generate('islets', 'easy', 1);
  const moves = wayThrough(code).slice(0, -1).join(' ');
  const played = { ...GUIDED, id: 'a-2', mode: undefined, result: undefined, puzzle: code, moves };
  await arrive(page, '/quicksand', {}, [played]);
  await expect(page.getByText('Two islets: 7 quicksand')).toBeVisible();
  await page.getByRole('gridcell', { name: /fog/ }).first().click();
  await expectToFit(page, LOW_PHONES);
  for (const [width, height] of LOW_PHONES) {
    await page.setViewportSize({ width, height });
    const smallest = await page
      .locator('main svg text')
      .evaluateAll((all) =>
        Math.min(...all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)),
      );
    expect(smallest).toBeGreaterThanOrEqual(12);
  }
  await stepTo(page, wayThrough(code).at(-1));
  await expect(page.getByRole('gridcell', { name: /proven quicksand/ })).toHaveCount(7);
  await cell(page, treasureOf(code)).click();
  for (const label of [`Dig at ${treasureOf(code)}`, 'Dig here']) await button(page, label).click();
  await expect(page.getByRole('heading', { name: 'Flawless!' })).toBeFocused();
  await expectToFit(page, LOW_PHONES);
});

test('a new kind is taught once, with the clock stopped, and again from Help', async ({ page }) => {
  await page.clock.install({ time: '2027-01-04T12:00:00Z' });
  await arrive(page, '/daily', {}, [GUIDED]);
  const guide = (kind) => expect(page.getByText(`${kind}: a short guided puzzle`)).toBeVisible();
  await guide('Palms and wrecks');
  await page.clock.runFor(60_000);
  await button(page, 'Skip').click();
  await expect(page.getByText('Daily #369')).toContainText('· 0:');
  await page.reload();
  await button(page, 'Calendar').click();
  await expect(page.getByRole('link', { name: /^4 January.*Palms and wrecks/ })).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Help').click();
  await page.getByRole('link', { name: /^Learn this kind/ }).click();
  await guide('Palms and wrecks');
  await button(page, 'Skip').click();
  await expect(page.getByText('Daily #369')).toBeVisible();

  await page.goto('./#/quicksand');
  await button(page, 'New').click();
  await page.getByRole('radio', { name: 'The liar' }).check();
  await button(page, /^Medium/).click();
  await guide('The liar');
  await stepTo(page, 'B1');
  await cell(page, 'D2').click();
  await expect(cell(page, 'D2')).toHaveAccessibleName(/note: /);
  await button(page, 'False').click();
  await expect(cell(page, 'D2')).toHaveAccessibleName(/note marked false/);
  await button(page, 'Skip').click();
  await expect(page.getByText('Endless · Medium')).toBeVisible();
  await expect(page.getByText('one note is false')).toBeVisible();
});

test('a finished hint is repeated for nothing, and a slip does not leave stale words behind', async ({
  page,
}) => {
  await page.goto('./#/quicksand?guide');
  await slips(page, 3);
  const status = page.getByRole('status');
  await page.keyboard.type('hhh');
  await expect(status).toContainText('C1 is firm.');
  const argument = await status.textContent();
  await page.keyboard.type('h');
  await expect.poll(async () => (await records(page, 'quicksand'))[0].moves).toMatch(/ C1\?$/);
  await expect(status).toHaveText(argument);
  await stepTo(page, 'A4');
  await expect(status).toContainText('A slip');
  await cell(page, 'B2').click();
  await expect(status).toHaveText('You walked to B2.');
  await page.keyboard.type('h');
  await expect(status).toHaveText('As an earlier hint showed, C1 is firm.');
});

test('there is one cursor, your own quicksand mark stops a step, and a wrong dig does not show the treasure', async ({
  page,
}) => {
  await page.goto('./#/quicksand?guide');
  await cell(page, 'C1').click();
  await cell(page, 'A2').focus();
  await page.keyboard.press('1');
  await expect(cell(page, 'A2')).toHaveAccessibleName('A2, fog, pencilled quicksand');
  await button(page, 'Step').click({ force: true });
  await expect(page.getByRole('status')).toContainText('Rub that out');
  for (const name of ['C1', 'A4']) await stepTo(page, name);
  await digAt(page, 'C4');
  await slips(page, 2);
  await expect(cell(page, 'B2')).toHaveAccessibleName('B2, open ground');
  await page.keyboard.press('x');
  await expect(page.getByRole('dialog')).toContainText('You are still where you slipped.');
});

test('a link to a puzzle already played is practice, and one to today’s daily is the daily', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-03-30T12:00:00Z');
  await arrive(page, `/quicksand?p=${CODE}`, {}, [{ ...GUIDED, mode: undefined, puzzle: CODE }]);
  await expect(page.getByText('Shared puzzle · Fiendish · practice')).toBeVisible();
  await page.goto(`./#/quicksand?p=${dailyOn('2026-03-30')}`);
  await expect(page.getByText('Daily #89')).toBeVisible();
});

test('a link that is cut short says so', async ({ page }) => {
  await arrive(page, `/quicksand?p=${CODE.slice(0, -3)}`);
  await expect(page.getByRole('heading', { name: 'This link is damaged' })).toBeVisible();
});
