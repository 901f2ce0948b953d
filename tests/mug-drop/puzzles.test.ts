import { expect, test } from 'vitest';
import { addDays } from '../../src/core/days';
import { range } from '../../src/core/lists';
import { Solver } from '../../src/games/mug-drop/engine/solver';
import { Table } from '../../src/games/mug-drop/engine/table';
import { optionsIn } from '../../src/games/mug-drop/engine/verdict';
import { nextPuzzle, puzzleOn, PUZZLES, rungAt } from '../../src/games/mug-drop/rules/ladder';
import { makeDrop, parseDrop } from '../../src/games/mug-drop/rules/notation';
import { isSymmetric, mirrored, opponentOf } from '../../src/games/mug-drop/rules/position';
import { parseMugPuzzle, playMugAttempt } from '../../src/games/mug-drop/rules/puzzle';
import { reasonFor } from '../../src/games/mug-drop/rules/reasons';
import { progressFrom, TRIES } from '../../src/games/mug-drop/rules/try';
import { TUTORIAL } from '../../src/games/mug-drop/rules/tutorial';
import { addGame } from '../../src/logbook/rules/tally';
import { after } from './sample';

const solver = new Solver(new Table(22));

test('each of the puzzles has one first move that works, and takes as long as it says', () => {
  expect(new Set(PUZZLES.map(({ text }) => text)).size).toBeGreaterThanOrEqual(300);
  for (const { text } of PUZZLES) {
    const puzzle = parseMugPuzzle(text);
    const { start, save, winIn, setup } = puzzle;
    const works = ({ after: next }) =>
      save ? !solver.forcesWin(next, opponentOf(start.turn)) : solver.forcesWin(next, start.turn);
    const keys = optionsIn(start)
      .filter(works)
      .map(({ drop }) => drop);
    const alike = [keys[0], ...(isSymmetric(start) ? [mirrored(setup, keys[0])] : [])];
    expect(new Set(keys.map(makeDrop)), text).toEqual(new Set(alike.map(makeDrop)));
    if (save) expect(playMugAttempt(puzzle, [makeDrop(keys[0])]).passed, text).toBe(true);
    else
      expect(
        [winIn, winIn - 1].map((moves) => solver.forcesWin(start, start.turn, moves)),
        text,
      ).toEqual([true, false]);
  }
});

test('the ladder follows first tries only, and offers a new puzzle of its level', () => {
  const tries = (...results) => {
    const tally = {};
    const records = results.map(([place, result], playedAt) => ({
      puzzle: PUZZLES[place].text,
      result,
      playedAt,
    }));
    // They may arrive in any order.
    for (const record of records.toReversed()) addGame(tally, TRIES.file(record), record);
    return tally;
  };
  const climb = range(0, 30).map((place) => [place, 'solved']);
  const { steps, tried, solved } = progressFrom(
    tries(...climb, [31, 'missed'], [31, 'solved'], [0, 'solved'], [359, 'missed']),
  );
  const next = nextPuzzle(rungAt(steps), tried, solved);
  expect([steps, next.rung, tried.has(next.text)]).toEqual([4, 2, false]);
  expect(rungAt(progressFrom(tries(...climb)).steps)).toBe(3);
});

test('no puzzle of the day comes twice in half a year', () => {
  expect(new Set(range(-30, 150).map((days) => puzzleOn(addDays('2027-01-01', days)).text)).size).toBe(181);
});

test.each(TUTORIAL)('the tutorial’s “$title” can be done, and can be got wrong', ({ moves, faultIn }) => {
  const start = after(moves, 5, 5);
  const faults = optionsIn(start).map((option) => Boolean(faultIn(option.after)));
  expect([start.turn, new Set(faults)]).toEqual(['cups', new Set([true, false])]);
});

test.each([
  ['11 61 22 62', '33', 'makes three in a row'],
  ['11 61 22', '38', 'blocks their threat in column 3'],
  ['28 68', '37', 'makes two threats, in columns 1 and 4'],
  ['11 43', '45', 'knocks out their 3'],
  ['11 68', '42', 'keeps your 8 to answer their 7'],
])('after %s, the hint %s %s', (moves, drop, reason) => {
  expect(reasonFor(after(moves), parseDrop(drop))).toBe(reason);
});
