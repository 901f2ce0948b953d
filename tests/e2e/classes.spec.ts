import { arrive, button, expect, test } from './player';

const stored = (kind, id, parts) => ({
  kind,
  v: kind === 'class' ? 1 : 4,
  id,
  life: 0,
  editedAt: 1,
  parts: Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, [1, value]])),
});
const DOCUMENTS = [
  stored('class', 'b-1', { title: '9B', 'pupil a': { place: 1, name: 'Ada Lovelace' } }),
  stored('class', 'c-1', { title: '9C' }),
  stored('assignment', 'w-1', {
    work: { title: 'Boats', items: [{ form: 'typed', text: 'The front?', accepted: ['bow'] }] },
    class: 'b-1',
  }),
];

test('a register keeps its ticks as it is edited, and is forgotten when it is put away', async ({ page }) => {
  await arrive(page, '/teach?class=b-1&view=pupils', {}, DOCUMENTS);
  await button(page, 'Add pupils').click();
  const box = page.getByRole('textbox', { name: 'Pupils' });
  await box.fill('Tom Hart\nZoë Okafor');
  await page.getByRole('checkbox', { name: 'Tom Hart' }).uncheck();
  await box.fill('Tom Hart\nZoë Okafor\nMei Lin');
  await expect(button(page, 'Add 2 pupils')).toBeVisible();
  await button(page, 'Close').click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Okafor');
});

test('a year of two digits is no due day, and a copy is for the other class', async ({ page }) => {
  await arrive(page, '/teach?set=w-1', {}, DOCUMENTS);
  await page.getByLabel('Due').fill('0027-01-10');
  await button(page, 'More').click();
  await button(page, 'Set for another class').click();
  await button(page, 'Make the link').click();
  await expect(page.getByRole('link', { name: '9C' })).toBeVisible();
  await page.goto('./#/teach?class=b-1');
  await expect(
    page
      .getByRole('row', { name: /Ada Lovelace/ })
      .getByRole('cell')
      .last(),
  ).toHaveText('–');
});
