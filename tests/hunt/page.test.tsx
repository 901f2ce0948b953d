import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { button, fillStorage, latest, records, status, store, storedIn, visit } from '../page';
import { ADA, ISLAND, WIN } from './sample';

async function resume(moves = '', island = ISLAND) {
  store('settings', ADA);
  store('hunt/current', { id: 'abc-1', island, moves });
  const user = await visit();
  await screen.findByRole('grid', { name: 'Map' });
  // The dialog is fetched first, and it then fetches its questions.
  for (let round = 0; round < 2; round++) await act(() => vi.dynamicImportSettled());
  return user;
}

const cell = (name) => screen.getByRole('gridcell', { name });

test('a first visit asks for a name until it gets one, and remembers it', async () => {
  const user = await visit();
  await user.type(screen.getByRole('textbox', { name: 'Your name' }), 'a1{Enter}');
  expect(screen.getByRole('alert').textContent).toBe('A name needs at least 3 letters.');
  await user.keyboard('{Backspace}DA {Enter}');
  await screen.findByText('Turns left: 20');
  await visit();
  await screen.findByRole('grid', { name: 'Map' });
  expect(status()).toMatch(/^Ada is at C3/);
});

test('buttons, keys and taps all move', async () => {
  const user = await resume();
  await user.click(button('South'));
  expect(status()).toBe('Ada moved South.');
  await user.keyboard('a{ArrowDown}');
  await user.click(cell(/^C5/));
  await user.keyboard('{ArrowRight}s');
  expect(status()).toMatch(/off the edge/);
  expect(cell(/you are here/).getAttribute('aria-label')).toBe('D5, you are here');
  expect((await latest('hunt')).moves).toBe('S W S E E');
});

test('a hint after plain steps is given at the first press, and one that a step overtakes is not', async () => {
  const user = await resume('S');
  await user.keyboard('ash');
  await screen.findByText(/^Hint: go/);
  await user.keyboard('d');
  for (const key of 'hd') fireEvent.keyDown(document.body, { key, code: `Key${key.toUpperCase()}` });
  await act(() => vi.dynamicImportSettled());
  expect((await latest('hunt')).moves).toMatch(/^S W S \S+ E \S+ E$/);
  expect(status()).toBe('Ada moved East.');
});

/** All that a step paints, apart from the fog that is fading. */
function painted() {
  const board = screen.getByRole('grid', { name: 'Map' }).parentElement!;
  const all = (selector, read) => [...board.querySelectorAll(selector)].map(read);
  return {
    paths: all('path', (path) => !path.closest('[data-going]') && path.getAttribute('d')).filter(Boolean),
    cells: all('[role=gridcell]', (each) => [each.getAttribute('aria-label'), each.tabIndex]),
    explorer: all('div', (each) => each.style.transform),
    turns: screen.getByText(/^Turns left/).parentElement!.innerHTML,
    clues: screen.getByRole('region', { name: 'Clues' }).textContent,
  };
}

test.each([1, 2, 3, 4])('a walk paints what a reload draws afresh: seed %i', async (seed) => {
  const user = await resume('', '5 20 E1g7*8+3 A1n4 B1a12+5 C1p1t2f3t');
  const random = seededRandom(seed);
  let row = 3;
  for (let turn = 0; turn < 4 * seed + 2; turn++) {
    const key = random.pick(row > 2 ? ['w', 'w', 'a', 's', 'd'] : ['a', 's', 'd']);
    row = Math.min(5, row + Number(key === 's') - Number(key === 'w'));
    await user.keyboard(key);
  }
  const walked = painted();
  await visit();
  await screen.findByRole('grid', { name: 'Map' });
  expect(painted()).toEqual(walked);
});

test('the game that React draws stands through plain steps, and moves on at a question', async () => {
  const user = await resume('S');
  const { useHunt } = await import('../../src/games/hunt/store');
  const { settledIn } = await import('../../src/logbook/runner');
  const drawn = () => settledIn(useHunt.getState()).record.moves;
  act(() => useHunt.getState().annotate({ par: 5 }));
  await user.keyboard('aaw');
  screen.getByText('Turns left: 16');
  expect(drawn()).toBe('S');
  await user.keyboard('d');
  expect(drawn()).toBe('S W W N E');
});

test.each([
  [{ code: 'KeyS', key: 'ы' }, 'S'],
  [{ code: 'KeyS', key: 'o' }, 'S'],
  [{ code: 'KeyS', key: 'Process' }, 'S'],
  [{ code: 'Semicolon', key: 's' }, ''],
  [{ code: 'KeyS', key: 's', isComposing: true }, ''],
  [{ code: 'KeyD', key: 'd', ctrlKey: true }, ''],
  [{ code: 'KeyA', key: 'a', altKey: true }, ''],
  [{ code: 'KeyS', key: 's', metaKey: true }, ''],
])('the key %j makes the moves %j, and is otherwise left to the browser', async (key, moves) => {
  await resume();
  const leftToBrowser = fireEvent.keyDown(document.body, key);
  expect([(await latest('hunt')).moves, leftToBrowser]).toEqual([moves, moves === '']);
});

test('arrows inspect the map for free once it has focus', async () => {
  const user = await resume();
  cell(/^C3/).focus();
  await user.keyboard('{ArrowUp}');
  expect(document.activeElement).toBe(cell('C2, number obstacle'));
  expect((await latest('hunt')).moves).toBe('');
});

test('the markup is the same wherever the hidden things lie', async () => {
  await resume('', '5 20 B2g7*8+3 A1n4 E1a1+1 A4p1t2f3t');
  const markup = () => document.body.innerHTML.replaceAll(/_r_\w+_/g, 'id');
  const first = markup();
  globalThis.indexedDB = new IDBFactory();
  await resume('', '5 20 E5x3*4+5 E2n1 A5a2*2 C1p4f5t6f');
  expect(markup()).toBe(first);
});

test('an empty answer is free, an invalid one is not, and a right one gives a clue', async () => {
  const user = await resume('N');
  const dialog = within(await screen.findByRole('dialog', { name: 'The five-pin lock' }));
  await user.keyboard(' {Enter}four{Enter}');
  expect(dialog.getByText(/not a whole number/)).toBeDefined();
  expect(dialog.getByText('Attempts left: 2')).toBeDefined();
  await user.keyboard('＋４{Enter}');
  expect(status()).toBe('Correct! The treasure is 3 steps from C2.');
  expect(screen.getAllByRole('gridcell', { name: /could hide/ })).toHaveLength(7);
});

test('a Python explanation stays until the player goes on, the last one too', async () => {
  const user = await resume('W F T');
  await screen.findByRole('dialog');
  await user.keyboard('ff');
  expect(screen.getByRole('dialog').textContent).toContain('A decimal point makes a float');
  await user.click(button('Continue'));
  expect(screen.getByRole('heading', { name: 'Game over' })).toBeDefined();
  expect((await latest('hunt')).result).toMatchObject({ outcome: 'failed', python: [-1, -2, -3] });
});

test('a second quick press of a walking key types nothing', async () => {
  const user = await resume();
  await user.keyboard('dd17{Enter}');
  expect(status()).toMatch(/^Correct!/);
});

test('a Python obstacle’s clue is told inside its dialog', async () => {
  await (await resume('W')).keyboard('t');
  expect(
    screen.getByRole('button', { name: 'Continue', description: /the treasure is north-east of B3/ }),
  ).toBeDefined();
});

test('stars are for decisions, and the review and the farewell agree that a fair guess is no mistake', async () => {
  const user = await resume('S N S N N 3 4 N E E');
  await user.keyboard('59{Enter}');
  await screen.findByRole('img', { name: '1 of 3 stars' });
  expect(screen.getByRole('region', { name: 'Result' }).textContent).toMatch(
    /Your choices cost \d+\.\d turns in all; under 0.5 earns three stars/,
  );
  await user.click(button('No, thanks'));
  expect((await screen.findByRole('dialog')).textContent).not.toMatch(/You missed/);
  await user.click(button('Close'));
  await user.click(button('Review'));
  await screen.findByRole('button', { name: 'Missed (0)' });
});

test('the marks can be turned off', async () => {
  const user = await resume();
  await user.click(button('Main menu'));
  await user.click(await screen.findByRole('button', { name: 'Settings' }));
  await user.click(await screen.findByRole('checkbox', { name: /Mark where/ }));
  expect(screen.queryAllByRole('gridcell', { name: /could hide/ })).toEqual([]);
});

test('N says farewell and Y starts again', async () => {
  const user = await resume(WIN);
  await screen.findByRole('heading', { name: 'Congratulations, Ada!' });
  await user.keyboard('n');
  expect((await screen.findByRole('dialog', { name: 'Farewell, Ada!' })).textContent).toContain(
    'You won 1 of 1 hunt',
  );
  await user.keyboard('y');
  await screen.findByText('Turns left: 20');
  expect((await latest('hunt')).island).not.toBe(ISLAND);
});

test('Y at the end starts again at once', async () => {
  const user = await resume(WIN);
  await user.keyboard('yy');
  await screen.findByText('Turns left: 20');
  expect(await records('hunt')).toHaveLength(2);
});

test('New game asks first, and keeps the game given up', async () => {
  const user = await resume('S');
  await user.click(button('New game'));
  await screen.findByRole('dialog');
  await user.keyboard('{Enter}');
  expect((await latest('hunt')).moves).toBe('S');
  await user.click(button('New game'));
  await user.click(button('Give up'));
  await screen.findByText('Turns left: 20');
  expect(await records('hunt')).toMatchObject([
    { moves: '' },
    { moves: 'S Q', result: { outcome: 'gave-up' } },
  ]);
});

test('a map that was never played is not kept, and a game is dated by its last move', async () => {
  const user = await resume();
  await user.click(button('New game'));
  await waitFor(async () =>
    expect((await records('hunt')).map(({ id }) => id)).toEqual([expect.not.stringMatching('abc-1')]),
  );
  vi.setSystemTime('2031-03-09T12:00');
  await user.keyboard('s');
  await visit('/statistics');
  expect((await screen.findByRole('list', { name: 'Games to resume' })).textContent).toContain(
    '9 March 2031',
  );
});

test('an explanation, a hint and the games before a farewell are all there after a reload', async () => {
  let user = await resume('W');
  await user.click(await screen.findByRole('button', { name: 'False' }));
  user = await visit();
  await screen.findByText('Not right: it is true.');
  await user.keyboard('{Enter}');
  await user.click(await screen.findByRole('button', { name: 'False' }));
  await user.keyboard('{Enter}h');
  const hint = (await screen.findByText(/^Hint: go/)).textContent;
  user = await visit();
  await screen.findByText(hint);
  await user.click(button('New game'));
  await user.click(await screen.findByRole('button', { name: 'Give up' }));
  await screen.findByText('Turns left: 20');
  await user.keyboard('h');
  await act(async () => (await import('../../src/games/hunt/store')).giveUp());
  user = await visit();
  await user.click(await screen.findByRole('button', { name: 'No, thanks' }));
  expect((await screen.findByRole('dialog')).textContent).toContain('You gave up 2 hunts');
});

test('a name typed in Settings is kept on closing', async () => {
  const user = await resume();
  await user.click(button('Main menu'));
  await user.click(await screen.findByRole('button', { name: 'Settings' }));
  await user.type(await screen.findByRole('textbox', { name: 'Your name' }), 'line');
  fireEvent(screen.getByRole('dialog'), new Event('cancel'));
  await waitFor(() => expect(status()).toMatch(/^Adaline is at C3/));
});

test.each([
  '{"v":1,"id":"ab',
  '[1,2]',
  'null',
  JSON.stringify({ v: 1, id: 'a-1', island: ISLAND, moves: 'S S S' }),
])('the unreadable save %j is set aside, and the game starts', async (text) => {
  store('settings', ADA);
  store('hunt/current', text);
  await visit();
  await screen.findByText('Turns left: 20');
  expect((await screen.findByRole('alert')).textContent).toMatch(/could not be read/);
  expect(await storedIn('aside')).toEqual([text]);
});

test('a save from a newer release is left untouched', async () => {
  store('settings', ADA);
  store('hunt/current', { v: 2, novelty: true });
  const user = await visit();
  await user.click(await screen.findByRole('button', { name: 'South' }));
  expect(screen.getByText('Turns left: 19')).toBeDefined();
  expect(screen.getByRole('alert').textContent).toMatch(/newer release/);
  expect(localStorage.getItem('fogbound:hunt/current')).toBe('{"v":2,"novelty":true}');
});

test('with storage full the game plays on and says so, and is written once there is room', async () => {
  const user = await resume('N 4 N E E');
  const full = fillStorage();
  await user.keyboard('59{Enter}');
  expect((await screen.findByRole('alert')).textContent).toMatch(/not being saved/);
  await act(async () => void (location.hash = '/statistics'));
  await screen.findByText(/^Won, 4 turns/);
  expect(screen.getAllByRole('definition')[1].textContent).toBe('1');
  full.mockRestore();
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
  expect((await latest('hunt')).result.outcome).toBe('won');
});

test('an update is not offered while anything is unsaved', async () => {
  const user = await resume('N 4 N E E');
  const full = fillStorage();
  await user.keyboard('59{Enter}');
  await screen.findByText(/not being saved/);
  const { useUpdates } = await import('../../src/platform/updates');
  act(() => useUpdates.setState({ install: () => {} }));
  expect(screen.queryByRole('button', { name: 'Update' })).toBeNull();
  full.mockRestore();
  await screen.findByRole('button', { name: 'Update' });
});
