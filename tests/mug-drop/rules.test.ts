import { expect, test } from 'vitest';
import { describeDropRefusal } from '../../src/games/mug-drop/rules/drop-refusal';
import { stopsAround } from '../../src/games/mug-drop/rules/match';
import { narrate } from '../../src/games/mug-drop/rules/narration';
import { makeLinkQuery, parseCommand, parseLinkQuery } from '../../src/games/mug-drop/rules/notation';
import { DEFAULT_SETUP, dropPiece, legalDrops, startPosition } from '../../src/games/mug-drop/rules/position';
import { replayMatch } from '../../src/games/mug-drop/rules/record';
import vectors from '../fixtures/mug-drop-vectors.json';
import { after, BLOCKED, PASS } from './sample';

function countLines(position, depth) {
  const drops = legalDrops(position);
  return depth === 1
    ? drops.length
    : drops.reduce((total, drop) => total + countLines(dropPiece(position, drop), depth - 1), 0);
}

test.each(vectors.perft)('move counts for $pieces pieces on $board', ({ board, pieces, counts }) => {
  expect(counts.map((_, index) => countLines(startPosition({ board, pieces }), index + 1))).toEqual(counts);
});

test('a piece rests on an equal, and removes smaller pieces of both sides', () => {
  expect(after('15 15').columns[0]).toHaveLength(2);
  expect(narrate(after('18 13 12 15'))).toBe(
    'Mugs dropped 5 in column 1, row 5, removing mug 3 and cup 2. Cups to move.',
  );
});

test('a full column takes only a piece larger than its top one', () => {
  const full = after('14 14 13 12', 4, 4);
  expect(describeDropRefusal(dropPiece(full, { column: 1, size: 2 }))).toMatch(/Column 1 cannot take size 2/);
  expect(after('14 14 12 12 13', 4, 4).columns[0]).toHaveLength(3);
});

test('three in a row wins, with the line', () => {
  expect(after('11 61 22 62 33')).toMatchObject({
    result: 'cups',
    winningLine: [1, 2, 3].map((column) => ({ column, height: 0 })),
  });
});

test('a win with the last piece is not a draw', () => {
  expect(after('11 41 12 42 13 33 14 24', 4, 4).result).toBe('mugs');
});

test('a side with no move passes, and when neither has one it is a draw', () => {
  expect(narrate(after(PASS, 4, 9))).toContain('Cups cannot move and must pass. Mugs to move.');
  expect(after(BLOCKED, 4, 9)).toMatchObject({ result: 'draw', hands: { cups: [1], mugs: [1] } });
});

test.each([
  ['  DROP   3\t7 ', { kind: 'drop', drop: { column: 3, size: 7 } }],
  ['ｄｒｏｐ　３　＋７', { kind: 'drop', drop: { column: 3, size: 7 } }],
  ['Help', { kind: 'help' }],
  [' qUIT', { kind: 'quit' }],
])('reads the command %j', (typed, command) => {
  expect(parseCommand(typed)).toEqual(command);
});

test.each([
  ['put x y', /^Unknown command/],
  ['drop 1 2 3', /^Unknown command/],
  ['drop x 99', /column must be a whole number/],
  ['drop 99 1.5', /size must be a whole number/],
  ['drop 1', /size must be a whole number/],
  ['drop 5 9', /no such column/],
  ['drop -1 1', /no such column/],
  ['drop 1 3', /not in hand/],
  ['drop 1 1', /cannot take/],
])('%j gets the first error that applies', (typed, error) => {
  const command = parseCommand(typed);
  expect(command.problem ?? describeDropRefusal(dropPiece(after('14 14 13 13', 4, 4), command.drop))).toMatch(
    error,
  );
});

test('a link round-trips', () => {
  const shared = { setup: { board: 6, pieces: 8 }, moves: ['37', '48', '48'] };
  expect(makeLinkQuery(shared)).toBe('board=6&pieces=8&moves=37-48-48');
  expect(parseLinkQuery('Board=6&PIECES=8&moves=37-48-48%20')).toEqual(shared);
});

test.each([
  ['board=3&pieces=99', /“board” must/],
  ['board=6&pieces=x', /“pieces” must/],
  ['board=6&pie', /no “pieces”/],
  ['board=6&pieces=8&moves=37-4', /Move 2 \(4\).*two digits/],
  ['board=6&pieces=8&moves=37-48-47-99', /Move 3 \(47\).*not in hand/],
  ['board=6&pieces=8&moves=11-61-22-62-33-44', /Move 6.*over/],
  [`board=6&pieces=8&moves=${'1'.repeat(1000)}`, /longer than 500/],
])('the link %s names its first fault', (query, fault) => {
  expect(parseLinkQuery(query).problem).toMatch(fault);
});

test('against the computer, undo and redo go from one turn of the person to the next', () => {
  const match = (moves) =>
    replayMatch({ setup: DEFAULT_SETUP, computer: { level: 'sailor', side: 'cups' }, opening: '', moves });
  expect(stopsAround(match('11 22 33 44 55'))).toEqual({ undo: 3, redo: undefined });
  expect(stopsAround(match('11 22 33 44 55 @1'))).toEqual({ undo: undefined, redo: 3 });
  expect(match('11 22 33 44 55 @1 63').line).toEqual(['11', '63']);
});
