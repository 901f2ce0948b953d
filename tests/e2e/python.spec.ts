import { readFileSync } from 'node:fs';
import { MAIN_PATHS } from '../main-paths';
import { exportFrom, importTo } from './backups';
import { driverFor } from './driver';
import { host } from './host';
import { arrive, button, expect, expectAccessible, otherDevice, sent, test } from './player';

const editor = (page) => page.getByRole('textbox', { name: 'Code' });
const output = (page) => page.getByRole('region', { name: 'Output' });
const codeIn = (page) =>
  editor(page)
    .locator('.cm-line')
    .allTextContents()
    .then((lines) => lines.join('\n'));
const expectCode = (page, code) => expect.poll(() => codeIn(page)).toBe(code);

async function write(page, code) {
  for (const key of ['Control+a', 'Delete']) await editor(page).press(key);
  await page.keyboard.insertText(code);
  await expectCode(page, code);
}

async function run(page, code) {
  await write(page, code);
  await button(page, 'Run').click();
}

for (const mode of ['The scratchpad', 'The course', 'The ladder'])
  test(`${mode} plays, and is accessible @main`, async ({ page }) => {
    await arrive(page, '/code');
    await MAIN_PATHS[mode](
      driverFor(page, { beforePress: () => mode === 'The course' && expectAccessible(page) }),
    );
    await expectAccessible(page);
  });

test('the sandbox has an origin of its own, with no storage and no page', async ({ page }) => {
  const started = page.waitForEvent('worker');
  await arrive(page, '/code');
  await run(page, 'print("up")');
  await expect(output(page)).toContainText('up');
  const reach = await (
    await started
  ).evaluate(async () => {
    const tried = async (act) =>
      Promise.try(act).then(
        () => 'open',
        ({ name }) => name,
      );
    return [
      origin,
      typeof document,
      await tried(() => indexedDB.open('fogbound')),
      await tried(() => caches.keys()),
    ];
  });
  expect(reach).toEqual(['null', 'undefined', 'SecurityError', expect.stringMatching(/Error$/)]);
});

test('whatever never ends is ended, with its output, and the page stays alive @main', async ({ page }) => {
  await arrive(page, '/code');
  await run(page, 'n = 0\nwhile True: n += 1; print(n)');
  await expect(output(page)).toContainText(/^1\s2\s.*\s10000\s.*printed too much/s);
  await run(page, 'print("so far")\nwhile True: pass');
  await expect(output(page)).toContainText(/so far.*Line 2: It seemed never to end/s, { timeout: 40_000 });
  await button(page, 'Run with no limit').click();
  await page.waitForTimeout(500);
  await button(page, 'Stop').click();
  await expect(output(page)).toContainText(/so far.*Stopped/s);
  await run(page, 'big = list(range(10 ** 9))');
  await expect(output(page)).toContainText('out of memory');
  await run(page, 'import time\nprint("a"); time.sleep(2); print("b")');
  await expect(page.getByRole('log')).toHaveText('a');
  await expect(page.getByRole('log')).toHaveText('a b');
});

test('the download outlasts a dropped connection, and then Python works offline', async ({ page: first }) => {
  const asked = [];
  let isDown = true;
  const site = await host('dist', ({ url }, response) => {
    if (!url.includes('/python/')) return false;
    asked.push(url);
    return (
      isDown &&
      url.includes('library') &&
      Boolean(response.writeHead(200).write('half', () => response.destroy()) || true)
    );
  });
  const page = await otherDevice(first, { baseURL: site.url });
  await page.goto('./#/code');
  await run(page, 'print(6 * 7)');
  await expect(output(page)).toContainText('The connection has dropped');
  await expect
    .poll(() => page.getByRole('progressbar').evaluate(({ position }) => position))
    .toBeGreaterThan(0.7);
  isDown = false;
  await expect(output(page)).toContainText('42');
  const whole = asked.filter((url) => !url.includes('library'));
  expect(new Set(whole).size).toBe(whole.length);
  expect(asked.join()).not.toContain('rare');

  await expect.poll(() => page.evaluate(async () => (await caches.keys()).join())).toContain(' code');
  await page.waitForTimeout(1000);
  site.close();
  await page.goto('./#/code?exercise=first-steps');
  await page.reload();
  await run(page, 'for way in "EENN": move(way)\ndig()');
  await expect(output(page)).toContainText('Solved!');
});

test('by keyboard alone, with no trap @main', async ({ page, isMobile }) => {
  test.skip(isMobile);
  const { keyboard } = page;
  await arrive(page, '/code');
  await button(page, 'Share').focus();
  await keyboard.press('Tab');
  await expect(editor(page)).toBeFocused();
  await keyboard.press('Tab');
  await expect(button(page, 'Run')).toBeFocused();
  await keyboard.press('Shift+Tab');
  await keyboard.press('Control+a');
  await keyboard.type('if input(“Aye? ”):\nprint(‘yes’)\nelse:\n');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Tab');
  await keyboard.type('pass');
  await expectCode(page, 'if input("Aye? "):\n    print(\'yes\')\nelse:\n    pass');
  await keyboard.press('Escape');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(page.getByLabel('Input')).toBeFocused();
  await keyboard.type('aye\n');
  await expect(page.getByRole('log')).toHaveText('Aye? aye yes');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(page.getByText('Step 1 of 3')).toBeVisible();
  await keyboard.press('ArrowRight');
  await expect(page.getByRole('dialog')).toContainText('Line 2 runs next');
});

test('on a phone with its keyboard up, the symbols and Run stay in reach @touch', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await arrive(page, '/learn?step=toll-gates');
  await write(page, 'print');
  for (const symbol of ['(', '"', '[', '"', ')']) await button(page, symbol).tap();
  await expectCode(page, 'print("[")');
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).toHaveAttribute('autocorrect', 'off');
  for (const control of [editor(page), button(page, 'Run')]) await expect(control).toBeInViewport();
  await button(page, 'Undo').tap();
  await expect.poll(() => codeIn(page)).not.toBe('print("[")');
});

test('every keystroke is kept, through a reload, a second tab and a second device', async ({
  page,
  context,
}) => {
  await arrive(page, '/code');
  await editor(page).press('Control+a');
  await page.keyboard.type('tide = 1');
  await page.reload();
  await expectCode(page, 'tide = 1');

  const tab = await context.newPage();
  await tab.goto(page.url());
  await write(tab, 'tide = 2');
  await expectCode(page, 'tide = 2');
  await tab.close();

  const device = await otherDevice(page);
  await arrive(device, '/code?exercises');
  await importTo(device, await exportFrom(page), 'Programs: 1 new');
  await device.goto(page.url());
  await write(device, 'tide = "there"');
  await write(page, 'tide = "here"');
  await importTo(page, await exportFrom(device), 'Programs: 1 new');
  await button(page, 'Compare').click();
  await button(page, 'Keep both, one under the other').click();
  await expectCode(page, 'tide = "here"\n\n# The other version:\ntide = "there"');
  await expect(button(page, 'Compare')).toBeHidden();
});

test('programs are named, saved, opened, shared and deleted, and a link never runs by itself', async ({
  page,
}) => {
  await arrive(page, '/code');
  await button(page, 'Programs').click();
  const file = (name, buffer) =>
    page.getByLabel('Open a .py file').setInputFiles({ name, mimeType: '', buffer });
  await file('photo.py', Buffer.from([255, 0, 1]));
  await expect(page.getByRole('alert')).toContainText('not text');
  await file('Tide.PY', Buffer.from('\uFEFFprint("é" * 2)\r\n', 'utf16le'));
  await expect(page.getByLabel('Name')).toHaveValue('Tide');
  await page.getByLabel('Name').fill('High <b>tide');
  await button(page, 'Programs').click();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save this as .py').click(),
  ]);
  expect([saved.suggestedFilename(), readFileSync(await saved.path(), 'utf8')]).toEqual([
    'High_b_tide.py',
    'print("é" * 2)\n',
  ]);
  await expectAccessible(page);
  await button(page, 'Close').click();

  const friend = await otherDevice(page);
  const link = await sent(page, 'Share');
  await friend.goto(link.slice(0, -5));
  await expect(friend.getByRole('alert')).toContainText('cut short');
  await friend.goto(link);
  await expect(friend.getByLabel('Name')).toHaveValue('High <b>tide');
  await friend.waitForTimeout(2000);
  await expect(output(friend)).toHaveText('What it prints appears here.');
  await button(friend, 'Run').click();
  await expect(output(friend)).toContainText('éé');

  await button(page, 'Programs').click();
  await button(page, 'Delete High <b>tide').click();
  await button(page, 'Delete').click();
  await expect(page.getByLabel('Name')).toHaveValue('My first program');
});

test('a long run is stepped through at any point, with its calls and shared objects', async ({ page }) => {
  await arrive(page, '/code');
  await run(page, 'def stow(hold, n): hold[0] = n\nbag = [0]\nfor n in range(999): stow(bag, n)');
  await button(page, 'Step through').click();
  await expect(page.getByText('Step 1 of 3,001')).toBeVisible();
  await page.getByRole('slider').fill('2999');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('stow returns None');
  await expect(dialog).toContainText(/Inside stow.*\[998\].*bag and hold in stow share one object/s);
  await expectAccessible(page);
  await page.goBack();
  await expect(dialog).toBeHidden();
});

test('a question of the bank opens in the editor, and the scratchpad has an island', async ({ page }) => {
  await arrive(page, '/code?q=snippet:2');
  await button(page, 'Run').click();
  await expect(page.getByRole('log')).toHaveText(
    JSON.parse(readFileSync('src/questions/python/recorded/snippets.json', 'utf8'))[1].output,
  );
  await write(page, 'move("W")\nmove("N")\nmove("E")');
  await page.getByLabel('Speed').selectOption('Slow pace');
  await button(page, 'Run').click();
  await expect(page.locator('.cm-running')).toHaveText('move("W")');
  await expect(page.locator('.cm-faulty')).toHaveText('move("E")');
  await expect(output(page)).toContainText('You cannot go east: there is water');
});
