import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { bookMarks } from '../../src/games/mug-drop/engine/book';
import { isProvable } from '../../src/games/mug-drop/engine/budget';
import { chooseDrop } from '../../src/games/mug-drop/engine/choose';
import { createEngine } from '../../src/games/mug-drop/engine/service';
import { Solver } from '../../src/games/mug-drop/engine/solver';
import { Table } from '../../src/games/mug-drop/engine/table';
import { findTurningPoint } from '../../src/games/mug-drop/engine/turning-point';
import { markDrops, optionsIn } from '../../src/games/mug-drop/engine/verdict';
import { LEVELS } from '../../src/games/mug-drop/rules/match';
import { makeDrop } from '../../src/games/mug-drop/rules/notation';
import { dropPiece, SIDES, startPosition } from '../../src/games/mug-drop/rules/position';
import vectors from '../fixtures/mug-drop-vectors.json';
import { after, BLOCKED, line, PASS } from './sample';

const solver = new Solver(new Table(20));
const choose = (position, level, seed = 0) => chooseDrop(position, level, solver, seededRandom(seed));

test.each(vectors.positions)('solves $moves on $board', ({ board, pieces, moves, value, best }) => {
  const position = after(moves, board, pieces);
  const worth = value === 'draw' ? 'draw' : value === position.turn ? 'win' : 'loss';
  const marks = markDrops(position, solver);
  expect(marks.every(({ verdict }) => verdict.proven)).toBe(true);
  expect(
    marks
      .filter(({ verdict }) => verdict.value === worth)
      .map(({ drop }) => makeDrop(drop))
      .toSorted(),
  ).toEqual(best);
  const choice = choose(position, 'master');
  expect(best).toContain(makeDrop(choice.drop));
  expect(choice.verdict.value).toBe(worth);
});

/** The definition, with no short cuts. */
function plainlyWins(position, side, moves) {
  if (position.result || moves === 0) return position.result === side;
  const options = optionsIn(position);
  return position.turn === side
    ? options.some((option) => plainlyWins(option.after, side, moves - 1))
    : options.every((option) => plainlyWins(option.after, side, moves));
}

function expectPlainAgreement(position) {
  for (const side of SIDES) {
    for (const moves of [1, 2, 3])
      expect(solver.forcesWin(position, side, moves)).toBe(plainlyWins(position, side, moves));
  }
}

test('agrees with a plain search of the rules on the distance of every win', () => {
  const size = fc.integer({ min: 4, max: 9 });
  fc.assert(
    fc.property(size, size, fc.nat(), (board, pieces, seed) => {
      const random = seededRandom(seed);
      let position = startPosition({ board, pieces });
      while (!position.result && position.hands.mugs.length > (board > 5 ? 2 : 3)) {
        position = dropPiece(position, chooseDrop(position, 'sailor', solver, random).drop);
      }
      expectPlainAgreement(position);
    }),
    { numRuns: 150 },
  );
});

test.each([PASS, BLOCKED])('agrees with it on a board that fills up: %s', (moves) => {
  line(moves, 4, 9).slice(12).forEach(expectPlainAgreement);
});

test.each(LEVELS)('%s takes a win on the spot and varies among equal moves', (level) => {
  const position = after('11 61 22 62');
  const drops = range(1, 12).map((seed) => choose(position, level, seed).drop);
  expect(drops.map((drop) => dropPiece(position, drop).result)).toEqual(drops.map(() => 'cups'));
  expect(new Set(drops.map(makeDrop)).size).toBeGreaterThan(2);
  const openings = range(1, 8).map((seed) => makeDrop(choose(after('', 5, 4), level, seed).drop));
  expect(new Set(openings).size).toBeGreaterThan(2);
});

test('a search that is stopped gives a legal move and calls its draws estimates', () => {
  const position = after('', 9, 9);
  const hurried = new Solver(new Table(16), 20_000);
  const { drop, verdict } = chooseDrop(position, 'master', hurried, seededRandom(1));
  expect(dropPiece(position, drop).refusal).toBeUndefined();
  expect(verdict).toMatchObject({ value: 'draw', proven: false });
});

function bookFor(board, pieces) {
  return JSON.parse(readFileSync(`src/games/mug-drop/engine/books/${board}x${pieces}.json`, 'utf8'));
}

test('every provable set-up’s book answers each first move, and each reply to its own', () => {
  for (const setup of range(6, 9).flatMap((pieces) => range(4, 9).map((board) => ({ board, pieces })))) {
    const [book, start] = [bookFor(setup.board, setup.pieces), startPosition(setup)];
    const replies = bookMarks(book, start).flatMap(({ drop }) => optionsIn(dropPiece(start, drop)));
    const wanted = isProvable(setup) ? [...optionsIn(start), ...replies].map((option) => option.after) : [];
    expect([start, ...wanted].filter((position) => bookMarks(book, position).length === 0)).toEqual([]);
  }
});

test('what a book says is true, facing either way', () => {
  const [book, start] = [bookFor(5, 6), after('', 5, 6)];
  const firsts = optionsIn(start).map((option) => option.after);
  for (const position of [start, ...firsts, ...firsts.flatMap(optionsIn).map((option) => option.after)]) {
    for (const { drop, verdict } of bookMarks(book, position)) {
      const next = dropPiece(position, drop);
      expect(solver.forcesWin(next, next.turn)).toBe(false);
      expect(solver.forcesWin(position, position.turn)).toBe(verdict.value === 'win');
      expect(solver.forcesWin(next, position.turn, verdict.moves - 1)).toBe(verdict.value === 'win');
    }
  }
});

test('a plain search of the whole game agrees that 4 pieces on 4×4 is a draw', () => {
  const known = new Map();
  function result(position) {
    const key = JSON.stringify([position.columns, position.hands, position.turn]);
    if (!position.result && !known.has(key)) {
      const results = new Set();
      optionsIn(position).some((option) => results.add(result(option.after)).has(position.turn));
      known.set(key, [position.turn, 'draw'].find((each) => results.has(each)) ?? [...results][0]);
    }
    return position.result ?? known.get(key);
  }
  expect(result(after('', 4, 4))).toBe('draw');
});

const engine = createEngine(new Table(22));
const best = (budget) => async (position) =>
  engine.choose(position, 'master', 1, position.setup.pieces === 8 ? bookFor(6, 8) : {}, budget);

test('after 42 45 on the default set-up, Master proves a draw however small its budget', () => {
  const position = after('42 45');
  const marks = range(1, 4).map((seed) => engine.choose(position, 'master', seed, {}, 1));
  expect(marks.map(({ drop, verdict }) => [makeDrop(drop) === '47', verdict.value, verdict.proven])).toEqual(
    marks.map(() => [false, 'draw', true]),
  );
});

test('the review finds the move that lost, and only among the sides asked about', async () => {
  const game = line('14 41 23 42 31', 4, 4);
  expect(await findTurningPoint(game, SIDES, best())).toMatchObject({
    index: 3,
    better: { verdict: { value: 'win', proven: true } },
    played: 'loss',
  });
  expect(plainlyWins(game[3], 'mugs', 3)).toBe(true);
  expect((await findTurningPoint(game, ['cups'], best())).index).toBeLessThan(3);
});

test('it goes back to a first move that lost, and its line really wins', async () => {
  const game = line('16 38 11 25 62 17');
  const { index, punishment } = await findTurningPoint(game, ['cups'], best());
  expect([index, punishment.reduce(dropPiece, game[1]).result]).toEqual([0, 'mugs']);
});

test('a resignation is to blame where the game was not lost', async () => {
  expect(await findTurningPoint(line('16 11'), SIDES, best(), 'cups')).toEqual({
    kind: 'resigned',
    worth: 'draw',
  });
});

test('where it cannot prove, it blames nothing', async () => {
  expect(await findTurningPoint(line('59 58', 9, 9), SIDES, best(10_000))).toEqual({
    kind: 'unsettled',
    index: 2,
  });
});
