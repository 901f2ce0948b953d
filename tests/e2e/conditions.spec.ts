// Every mode's main path, under each condition that players bring.
import { ISLAND } from '../hunt/sample';
import { MAIN_PATHS, RECORDS } from '../main-paths';
import { driverFor } from './driver';
import { arrive, button, expect, expectAccessible, inCoursePage, fromHeader, test } from './player';

const PHONE = { width: 360, height: 640 };

/** As Chrome does it: each text node gives way to a `font`, as soon as it appears. The words stay, so that they can be found. */
function translatePage() {
  function swap() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (
        !text.data.trim() ||
        text.parentElement.closest('font, [translate=no], script, textarea, option, noscript')
      )
        continue;
      text.before(Object.assign(document.createElement('font'), { textContent: text.data }));
      text.remove();
    }
  }
  addEventListener('load', () => setInterval(swap, 15));
}

/** Whatever spills out of its box, and so over its neighbour or off the screen. */
function spills(root) {
  return [root, ...root.querySelectorAll('main, dialog, p, h1, h2, li, button, a')]
    .filter(
      (each) =>
        each.clientWidth > 1 &&
        each.scrollWidth > each.clientWidth + 3 &&
        getComputedStyle(each).textOverflow !== 'ellipsis',
    )
    .map((each) => `${each.tagName} ${each.textContent.slice(0, 40)}`);
}

const CONDITIONS = {
  async 'on a translated page'(page) {
    await page.addInitScript(translatePage);
    return { beforePress: () => page.waitForTimeout(40) };
  },
  'in a course page’s frame': async () => ({ isFramed: true }),
  async 'with text at 200% on a phone'(page) {
    await page.setViewportSize(PHONE);
    const session = await page.context().newCDPSession(page);
    await session.send('Page.enable');
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
    return {
      beforePress: () =>
        expect.poll(() => page.locator('html').evaluate(spills), { timeout: 2000 }).toEqual([]),
    };
  },
  async 'with the on-screen keyboard up'(page) {
    await page.setViewportSize({ ...PHONE, height: 300 });
    return { whileTyping: (box) => expect(box).toBeInViewport(), atEnd: () => expectAccessible(page) };
  },
};

for (const [condition, prepare] of Object.entries(CONDITIONS)) {
  for (const [mode, play] of Object.entries(MAIN_PATHS)) {
    test(`${mode} plays ${condition}`, async ({ page }) => {
      const options = await prepare(page);
      await arrive(page, '/statistics', {}, RECORDS);
      await page.getByRole('heading', { name: 'Games to resume' }).waitFor();
      await play(driverFor(page, options));
      await options.atEnd?.();
    });
  }
}

const HUNT = { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: '' } };

test('in a frame, a click on the map brings the keys, and the host page does not scroll', async ({
  page,
}) => {
  await arrive(page, '/', HUNT);
  await page.getByText('Turns left: 20').waitFor();
  const frame = await inCoursePage(page, page.url());
  await frame.getByRole('gridcell', { name: /^A1/ }).click();
  await page.keyboard.press('ArrowDown');
  await expect(frame.getByText('Turns left: 19')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('in a frame, which has no clipboard API, Copy still copies', async ({ page }) => {
  await arrive(page, '/', { 'hunt/current': { ...HUNT['hunt/current'], moves: 'N 9 4 N E E 59' } });
  await button(page, 'Share').waitFor();
  const frame = await inCoursePage(page, page.url());
  for (const name of ['Share', 'Copy']) await button(frame, name).click();
  await expect(frame.getByText('Copied.')).toBeVisible();
  await page.setContent('<textarea></textarea>');
  await page.getByRole('textbox').press('ControlOrMeta+v');
  await expect(page.getByRole('textbox')).toHaveValue(/^Fogbound treasure hunt/);
});

test('a double tap that counts as two firsts answers once', async ({ page }) => {
  await arrive(page, '/', { 'hunt/current': { ...HUNT['hunt/current'], moves: 'W' } });
  await button(page, 'False').click();
  await button(page, 'Next statement').evaluate(async (next) => {
    const tap = (control) =>
      control.dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: 5, clientY: 5 }),
      );
    tap(next);
    await new Promise((resolve) => setTimeout(resolve, 80));
    tap(document.querySelector('[aria-keyshortcuts=T]'));
  });
  await expect(page.getByText('Attempts left: 2')).toBeVisible();
  await expect(button(page, 'True')).toBeVisible();
});

test('a drag across a zoomed page looks around, and costs no turn @touch', async ({ page }) => {
  await arrive(page, '/', HUNT);
  await page.getByText('Turns left: 20').waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  for (const [place, type] of ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: 150 - place * 30, y: 250 }];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(() => page.evaluate(() => visualViewport.offsetLeft)).toBeGreaterThan(0);
  await expect(page.getByText('Turns left: 20')).toBeAttached();
});

test('a chosen theme overrides the system’s, and outlives a reload', async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMedia({ colorScheme: 'dark' });
  await arrive(page, '/', HUNT);
  const night = await paper();
  await page.getByText('Turns left').waitFor();
  await fromHeader(page, 'Settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.reload();
  expect(await paper()).not.toBe(night);
  await page.getByText('Turns left').waitFor();
  await fromHeader(page, 'Settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await paper()).toBe(night);
});
