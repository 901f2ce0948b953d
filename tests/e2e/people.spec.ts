import { ISLAND, WIN } from '../hunt/sample';
import { erase, exportFrom } from './backups';
import {
  arrive,
  button,
  expect,
  expectAccessible,
  expectToFit,
  fromHeader,
  otherDevice,
  test,
} from './player';
import { begin, confirm, play, setWork } from './teaching';

const people = (page) => page.getByRole('list', { name: 'People' }).getByRole('listitem');
const expectToBe = (page, name) => expect(button(page, `Main menu: ${name}`)).toBeVisible();

async function add(page, name) {
  await fromHeader(page, 'People');
  await page.getByLabel('Someone new').fill(name);
  await button(page, 'Add').click();
}

/** Every key, value and record that the browser holds for the site. */
function everythingStored(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const all = [Object.entries(localStorage), Object.entries(sessionStorage)];
    for (const { name } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(await answer(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(all);
  });
}

test('each person has their own games, settings and backup, and two tabs are two people @main', async ({
  page,
  context,
}) => {
  await arrive(page, '/', { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: 'S' } });
  await page.getByText('Turns left: 19').waitFor();
  const adas = await context.newPage();
  await adas.goto('./');
  await page.bringToFront();
  await add(page, 'ada');
  await expect(page.getByRole('dialog')).toContainText('There is someone called Ada here already');
  await expectAccessible(page);
  await page.getByLabel('Someone new').fill('Bea');
  await button(page, 'Add').click();
  await expectToBe(page, 'Bea');
  await expect(page.getByText('Turns left: 20')).toBeVisible();
  await expectAccessible(page);
  await fromHeader(page, 'Settings');
  await page.getByLabel('Dark').check();
  await button(page, 'Close').click();

  await adas.bringToFront();
  await adas.reload();
  await expectToBe(adas, 'Ada');
  await expect(adas.getByText('Turns left: 19')).toBeVisible();
  await expect(adas.locator('html')).toHaveAttribute('data-theme', '');
  const fresh = await context.newPage();
  await fresh.goto('./');
  await expectToBe(fresh, 'Bea');
  await expect(fresh.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a person’s backup and erasure are theirs alone, and another can be removed', async ({
  page,
  context,
}) => {
  await arrive(page, '/', { 'hunt/current': { id: 'abc-1', island: ISLAND, moves: WIN } });
  await button(page, 'No, thanks').click();
  await page.keyboard.press('Escape');
  for (const name of ['Cyd', 'Bea']) {
    await add(page, name);
    await expectToBe(page, name);
  }
  await expectToFit(page);
  expect(JSON.parse(await exportFrom(page))).toMatchObject({ settings: { name: 'Bea' }, games: [] });
  const beas = await context.newPage();
  await beas.goto('./');
  await expectToBe(beas, 'Bea');

  await fromHeader(page, 'Backup');
  for (const name of ['Erase everything', 'Erase']) await button(page, name).click();
  for (const tab of [page, beas]) await expectToBe(tab, 'Ada');
  await page.goto('./#/statistics');
  await expect(page.getByRole('definition').first()).toHaveText('1');
  await fromHeader(page, 'People');
  for (const name of ['Remove someone', 'Cyd Remove', 'Remove']) await button(page, name).click();
  await expect(people(page)).toHaveText([/Ada/]);
  await button(page, 'Close').click();
  await expect(button(page, 'Main menu: Ada')).toBeHidden();
  expect(await everythingStored(page)).not.toMatch(/Bea|Cyd/);
  await erase(page);
});

test('two pupils at one computer see nothing of each other, and can remove their work', async ({ page }) => {
  const link = await setWork(page);
  const shared = await otherDevice(page);
  await shared.goto(link);
  await begin(shared, 'Ann');
  const ann = await play(shared);
  await expect(button(shared, 'Main menu: Ann')).toBeHidden();
  await button(shared, 'Start again').click();
  await expect(shared.getByLabel('Your name')).toHaveValue('');
  await begin(shared, 'Bob');
  await expectToBe(shared, 'Bob');
  await play(shared, { port: 'Right' });
  await expectToFit(shared);
  await expectAccessible(shared);
  await fromHeader(shared, 'Logbook');
  await expect(shared.getByRole('list', { name: 'Codes to hand in' }).getByRole('listitem')).toHaveText([
    /Bob/,
  ]);
  await expect(shared.locator('body')).not.toContainText('Ann');

  await shared.goBack();
  await button(shared, 'Remove my work from this computer').click();
  await confirm(shared, 'Remove my work');
  await expect(shared.getByText('Your name, your answers and your codes are no longer')).toBeVisible();
  expect(await everythingStored(shared)).not.toContain('Bob');
  await shared.goBack();
  await expectToBe(shared, 'Guest');
  await expect(shared.locator('body')).not.toContainText(/Ann|FOG1/);

  await shared.goto(link);
  await begin(shared, 'ann');
  await button(shared, 'Show my code').click();
  await expect(shared.getByLabel('Your code')).toHaveValue(ann);
  await button(shared, 'Remove my work from this computer').click();
  await confirm(shared, 'Remove my work');
  await shared.getByText('Your work is removed').waitFor();
  expect(await everythingStored(shared)).not.toMatch(/Ann|port|own:/);
});

test('a teacher who tries the work stays the teacher, and someone who adds a surname is asked once', async ({
  page,
}) => {
  const link = await setWork(page);
  await page.getByRole('link', { name: 'Try it' }).click();
  await begin(page, 'Test');
  await button(page, 'First question').waitFor();

  await page.goto(link);
  await begin(page, 'Ada Byron');
  await button(page, 'Yes, that is me').click();
  await play(page);
  await expect(button(page, 'Remove my work from this computer')).toBeHidden();
  await button(page, 'Start again').click();
  await begin(page, 'Ada Byron');
  await button(page, 'That was someone else').click();
  await fromHeader(page, 'People');
  await expect(people(page)).toHaveText([/Ada/]);
  await button(page, 'Close').click();
  await begin(page, 'Ada King');
  await expectToBe(page, 'Ada King');
});
