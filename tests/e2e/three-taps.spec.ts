// A newcomer on a phone, from the front page, taps only what is in sight.
import { button, expect, test } from './player';

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function newcomer(page) {
  await page.addInitScript(() =>
    addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1), true),
  );
  await page.goto('./');
}

async function tap(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  await control.tap();
}

test('a first program runs in three taps @touch', async ({ page }) => {
  await newcomer(page);
  for (const control of [link(page, 'Learn'), link(page, 'Start'), button(page, 'Run')]) await tap(control);
  await expect(button(page, 'Step through')).toBeVisible({ timeout: 40_000 });
  expect(await page.evaluate(() => window.taps)).toBe(3);
});

test('the example in the box becomes a link for a class in three taps @touch', async ({ page }) => {
  await newcomer(page);
  await tap(link(page, 'Teach'));
  const box = page.getByLabel('Paste questions');
  await box.fill((await box.getAttribute('placeholder')).replace(/.*\n/, ''));
  await expect(page.getByText('Right answer: Left')).toBeAttached();
  for (const name of ['Set as work', 'Make the link']) await tap(button(page, name));
  await expect(page.getByLabel('Link for pupils')).toHaveValue(/#\/work\?a=/);
  await expect(button(page, 'Copy link')).toBeInViewport();
  expect(await page.evaluate(() => window.taps)).toBe(3);
});
