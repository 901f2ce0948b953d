import { makeMapCode } from '../../src/games/hunt/rules/link';
import { ISLAND, WIN } from '../hunt/sample';
import { play } from './hunting';
import {
  arrive,
  button,
  expect,
  expectAccessible,
  expectToFit,
  fromHeader,
  latest,
  otherDevice,
  records,
  sent,
  test,
} from './player';

const hunt = (moves) => ({ 'hunt/current': { id: 'abc-1', island: ISLAND, moves } });

test('a hint is explained and counted, and the review prices a wasted step @main', async ({ page }) => {
  await arrive(page, '/', hunt('N 4 S W F F'));
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toHaveText(
    'Hint: go North, because the treasure can only be at E1.',
  );
  await play(page, 'W N N E E E E 59');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/10 turns, par \d+, 1 hint/);
  expect(await latest(page, 'hunt')).toMatchObject({ result: { hints: 1 }, par: expect.any(Number) });

  await button(page, 'Review').click();
  for (let move = 1; move < 4; move++) await button(page, 'Next').click();
  await expect(page.getByRole('status')).toContainText(
    /you went West.*Navigator goes North.*Expected cost: 2.0 turns/,
  );
  await expect(page.getByRole('gridcell', { name: /could hide/ })).toHaveAccessibleName(/^E1/);
  await expectAccessible(page);
  await expectToFit(page);
  await button(page, 'Missed (1)').click();
  await expect(page.getByRole('dialog')).toContainText('A number is an int when it has no decimal point');
  await expectAccessible(page);
});

test('where nothing may copy, the result is offered for selecting, and its link opens the same map', async ({
  page,
}) => {
  await page.addInitScript(() => (document.execCommand = () => false));
  await arrive(page, '/', hunt(WIN));
  await button(page, 'Share').click();
  await button(page, 'Copy').click();
  await expect(page.getByRole('dialog')).toContainText('The text is selected');
  const text = await page
    .getByLabel('Text to share')
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  await page.goto(text.split('\n').at(-1));
  await expect(page.getByText('Turns left: 20')).toBeVisible();
  expect((await latest(page, 'hunt')).island).toBe(ISLAND);
});

test('a shared hunt names its sender, and shows their trail only at the end', async ({ page }) => {
  await arrive(page, '/', hunt(WIN));
  await page.goto('./?utm_source=mail#/');
  const link = (await sent(page, 'Share')).split('\n').at(-1);
  expect(link).not.toContain('utm');
  const friend = await otherDevice(page);
  await friend.goto(`${link.replaceAll('&', '&amp;')}?fbclid=x`);
  await expect(friend.getByText(/Ada found it, for ★/)).toBeVisible();
  await friend.getByLabel('Your name').fill('Bob');
  await button(friend, 'Start').click();
  await play(friend, 'N 1 2 3');
  await expect(friend.getByRole('region', { name: 'Result' })).toContainText(
    /3 steps away\. Ada’s trail is in blue: .* in 4 turns\. Ada wins/,
  );
  await expectToFit(friend);

  await page.goto(link);
  await expect(page.getByText('Turns left: 20')).toBeVisible();
  await page.goto((await sent(friend, 'Share')).split('\n').at(-1));
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Bob’s trail .* You win/);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You win');
  expect(await records(page, 'hunt')).toHaveLength(1);

  await button(friend, 'Retry').click();
  await play(friend, 'S');
  await records(friend);
  await friend.reload();
  await expect(friend.getByText('Turns left: 19')).toBeVisible();
  const later = await friend.context().newPage();
  await later.goto(link);
  await expect(later.getByRole('region', { name: 'Result' })).toContainText('Ada wins');
});

test('a link that is cut short loses nothing, and one that is whole displaces nothing', async ({ page }) => {
  const link = `/hunt?map=${makeMapCode(ISLAND.replace('E1', 'A1'))}`;
  await arrive(page, link.slice(0, -5), {
    ...hunt('S'),
    'hunt/guest': { id: 'abc-2', island: ISLAND, moves: 'N', mode: 'guest' },
  });
  await expect(page.getByRole('heading', { name: 'This link is damaged' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the hunt' }).click();
  await expect(page.getByText('Turns left: 19')).toBeVisible();

  await page.goto(`./#/hunt?map=${makeMapCode(ISLAND)}`);
  await expect(page.getByRole('dialog', { name: 'The five-pin lock' })).toBeVisible();
  const other = await page.context().newPage();
  for (const tab of [page, other])
    await tab.goto(`./#${tab === page ? link : `/hunt?map=${makeMapCode(ISLAND.replace('E1', 'A5'))}`}`);
  await play(page, 'S');
  await play(other, 'S S');
  for (const tab of [page, other]) {
    await tab.reload();
    await expect(tab.getByText(`Turns left: ${tab === page ? 19 : 18}`)).toBeVisible();
  }
  await fromHeader(page, 'Logbook');
  await expect(button(page, 'Resume')).toHaveCount(4);
});
