import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { makeLetterQuery, makeStanding, rematchId } from '../../src/games/mug-drop/rules/letter';
import { replayMatch } from '../../src/games/mug-drop/rules/record';
import { button, latest, records, status, store, visit } from '../page';
import { savedMatch } from './sample';

async function resume(changes, address = '/mug-drop') {
  store('mug-drop/current', savedMatch(changes));
  const user = await visit(address);
  await screen.findByRole('heading', { level: 1 });
  return user;
}

async function command(user, text) {
  const box = screen.queryByRole('textbox', { name: 'Command' });
  await (box ? user.type(box, text) : user.keyboard(text));
}

test('digits pick, arrows aim and Down drops, after saying where it would land', async () => {
  const user = await resume({ moves: '11 42' });
  await user.keyboard('5d');
  expect(screen.queryByRole('textbox')).toBeNull();
  expect(screen.getByText('Would land in column 4, row 6, removing mug 2.')).toBeDefined();
  await user.keyboard('{ArrowDown}');
  expect(screen.getByRole('gridcell', { name: 'column 4, row 6, cup 5' })).toBeDefined();
});

test('a full column says why it refuses, and the turn is kept', async () => {
  const user = await resume({ setup: { board: 4, pieces: 4 }, moves: '14 14 13 13' });
  await user.click(button('cup 1'));
  await user.click(screen.getByRole('gridcell', { name: /^column 1, row 1/ }));
  expect(status()).toMatch(/Column 1 cannot take size 1/);
  expect((await latest('mug-drop')).moves).toBe('14 14 13 13');
});

test('undo and redo survive a reload and mark the game as assisted', async () => {
  await (await resume({ moves: '11 22' })).click(button('Undo'));
  const user = await visit('/mug-drop');
  await user.click(await screen.findByRole('button', { name: 'Redo' }));
  expect(await records('mug-drop')).toMatchObject([{ moves: '11 22 @1 @2', assisted: true }]);
});

test('a loss stands when it is taken back', async () => {
  const user = await resume({ moves: '11 22', computer: { level: 'master', side: 'mugs' } });
  await command(user, 'QUIT{Enter}');
  expect(status()).toBe('Cups resigned. Mugs win.');
  await screen.findByRole('heading', { name: 'Master wins' });
  await user.click(button('Undo'));
  await command(user, 'quit{Enter}');
  expect((await records('mug-drop')).map(({ result }) => result)).toEqual(['mugs', 'mugs']);
  await user.click(button('New game'));
  await user.click(await screen.findByText('Your record'));
  expect((await screen.findByRole('row', { name: /Master/ })).textContent).toBe('Master002 (1 assisted)');
});

const results = async () => (await records('mug-drop')).filter(({ result }) => result);

test('a result is counted once, through Undo and Redo and its own link', async () => {
  const user = await resume({ moves: '11 61 22 62' });
  await command(user, 'drop 3 3{Enter}');
  for (const name of ['Undo', 'Redo', 'Undo', 'Redo']) await user.click(button(name));
  expect(status()).toMatch(/Cups win/);
  await visit('/mug-drop?board=6&pieces=8&moves=11-61');
  await screen.findByRole('gridcell', { name: /mug 1/ });
  await visit('/mug-drop?board=6&pieces=8&moves=11-61-22-62-33');
  await screen.findByRole('heading', { name: 'Cups win' });
  expect(await results()).toHaveLength(1);
});

test('going back and forth between two endings counts each once', async () => {
  const user = await resume({ moves: '11 61 22 62' });
  for (const size of [3, 4, 3, 4, 3]) {
    await command(user, `drop 3 ${size}{Enter}`);
    await user.click(button('Undo'));
  }
  expect(await results()).toHaveLength(2);
});

test('a link carries on the game that it begins with, and displaces no other', async () => {
  await resume({ moves: '37' }, '/mug-drop?board=6&pieces=8&moves=11');
  await screen.findByRole('gridcell', { name: 'column 1, row 6, cup 1' });
  await visit('/mug-drop?board=6&pieces=8&moves=37-48');
  await screen.findByRole('gridcell', { name: 'column 4, row 6, mug 8' });
  expect(await records('mug-drop')).toMatchObject([{ id: 'abc-1', moves: '37 48' }, { opening: '11' }]);
});

test('a damaged link leaves the game alone', async () => {
  await resume({ moves: '37' }, '/mug-drop?board=6&pieces=8&moves=37-4');
  expect(screen.getByRole('alert').textContent).toMatch(/Move 2/);
  expect((await latest('mug-drop')).moves).toBe('37');
});

test('there is no command box until a command is begun, and help lists the commands', async () => {
  const user = await resume({ moves: '11 22' });
  expect(screen.queryByRole('textbox')).toBeNull();
  await user.keyboard('help{Enter}');
  expect(status()).toMatch(/drop \{column\} \{size\}.*quit.*help/);
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('textbox')).toBeNull();
  await user.keyboard('drop 3 3{Enter}');
  expect(status()).toMatch(/^Cups dropped 3 in column 3/);
});

test('a rematch that was sent instead of the winning move shows that result first, by name', async () => {
  const setup = { board: 6, pieces: 8 };
  function fromBob(id, side, moves, after) {
    const post = { side, name: 'Bob', friend: 'Ada', after };
    const record = { id, setup, computer: null, opening: '', moves, post };
    return `/mug-drop?${makeLetterQuery(record, replayMatch(record))}`;
  }
  let user = await visit(fromBob('abc-1', 'cups', '11 61 22'));
  await user.click(await screen.findByRole('button', { name: 'Play as Ada' }));
  await screen.findByRole('button', { name: 'More' });
  await user.keyboard('drop 6 2{Enter}');

  const won = makeStanding({ id: 'abc-1', setup, from: 'cups', moves: ['11', '61', '22', '62', '33'] });
  user = await visit(fromBob(rematchId('abc-1'), 'mugs', '', won));
  await screen.findByRole('heading', { name: 'Bob wins' });
  await user.click(await screen.findByRole('button', { name: 'Go to the rematch' }));
  await expect.poll(status).toBe('Cups to move.');
  const games = (await records('mug-drop')).map(({ post, result }) => [post.side, result]);
  expect(Object.fromEntries(games)).toStrictEqual({ mugs: 'cups', cups: undefined });
});
