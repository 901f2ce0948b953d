import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { bookMarks } from '../../src/games/mug-drop/engine/book';
import { chooseDrop } from '../../src/games/mug-drop/engine/choose';
import { Solver } from '../../src/games/mug-drop/engine/solver';
import { Table } from '../../src/games/mug-drop/engine/table';
import { findTurningPoint } from '../../src/games/mug-drop/engine/turning-point';
import { markEveryDrop, optionsIn } from '../../src/games/mug-drop/engine/verdict';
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
  const marks = markEveryDrop(position, solver);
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
  const hurried = new Solver(new Table(16), () => hurried.positions > 20_000);
  const { drop, verdict } = chooseDrop(position, 'master', hurried, seededRandom(1));
  expect(dropPiece(position, drop).refusal).toBeUndefined();
  expect(verdict).toMatchObject({ value: 'draw', proven: false });
});

test('the book answers every first move with 6 pieces, and its replies on 5×5 hold', () => {
  for (const board of range(4, 9)) {
    const start = startPosition({ board, pieces: 6 });
    for (const position of [start, ...optionsIn(start).map((option) => option.after)]) {
      expect(bookMarks(position)).not.toEqual([]);
      if (board !== 5) continue;
      for (const { drop, verdict } of bookMarks(position)) {
        const next = dropPiece(position, drop);
        expect(solver.forcesWin(next, next.turn)).toBe(false);
        expect(solver.forcesWin(next, position.turn)).toBe(verdict.value === 'win');
      }
    }
  }
});

test('the review finds the move that lost, and only among the sides asked about', async () => {
  const game = line('14 41 23 42 31', 4, 4);
  const best = async (position) => choose(position, 'master');
  expect(await findTurningPoint(game, SIDES, best)).toMatchObject({
    index: 3,
    better: { verdict: { value: 'win', proven: true } },
    played: { value: 'loss', moves: 1 },
  });
  expect(plainlyWins(game[3], 'mugs', 3)).toBe(true);
  expect((await findTurningPoint(game, ['cups'], best)).index).toBeLessThan(3);
});
