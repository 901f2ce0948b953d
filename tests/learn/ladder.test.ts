import { expect, test } from 'vitest';
import { nearestCross, randomWalk, rememberingNavigator, sweep } from '../../bench/hunt-players';
import { HELP } from '../../src/games/ladder/rules/brief';
import { byRank, ladderIslands, scoreOf, statesOf, worstOf } from '../../src/games/ladder/rules/ranking';
import { RIVALS } from '../../src/games/ladder/rules/rivals';
import { playOut } from '../../src/island/navigator/strategy';
import { startGame } from '../../src/island/rules/game';
import { NAVIGATING } from '../../src/learn/worlds/hunts';
import { run } from '../python/machine';

const ISLANDS = ladderIslands();

function climb(code, hunts = ISLANDS) {
  const ran = run({ code, call: NAVIGATING, setting: { hunts }, mutedAfter: 3, budget: Infinity });
  return { ...ran, games: hunts.map((island, place) => statesOf(island, ran.report[place] ?? '').at(-1)) };
}

test('the rivals’ scores are what they get', () => {
  const scores = [rememberingNavigator, nearestCross, sweep, randomWalk()].map((strategy) =>
    scoreOf(ISLANDS.map((island) => playOut(startGame(island), strategy))),
  );
  expect(Object.values(RIVALS)).toEqual(scores);
});

test('the sweep scores the same in Python, and the hints’ solution stands second', () => {
  const sweeping = 'def navigate(view):\n  return "NESSWWNNNEEESSSSWWWW"[20 - view["turns_left"]]';
  expect(scoreOf(climb(sweeping).games)).toEqual(RIVALS['The sweep']);
  const own = scoreOf(climb(HELP.solution).games);
  expect([...Object.values(RIVALS), own].toSorted(byRank).indexOf(own)).toBe(1);
});

test('a navigator sees only what a player does, and its printing is cut short', () => {
  const { output, games } = climb(
    'def navigate(view):\n  print(sorted(view), view["path"])\n  return "north"',
    ISLANDS.slice(0, 30),
  );
  expect(output.split('\n')[1]).toBe(
    "['clues', 'obstacles', 'path', 'position', 'possible', 'turns_left'] [(0, 0), (0, 1)]",
  );
  expect(output.split('\n')).toHaveLength(4);
  expect(games[worstOf(games)]).toMatchObject({ outcome: 'gave-up', player: { x: 0, y: 2 } });
});

test('a navigator that gives no direction is told so', () => {
  expect(climb('def navigate(view): pass').ending.error.message).toMatch(/must return.*gave `None`/);
});

test('a navigator may use any name, and none of its errors is swallowed', () => {
  expect(
    climb('map = any = iter = {}\ndef navigate(view): return next(x for x in [])').ending.error,
  ).toMatchObject({ name: 'StopIteration', line: 2 });
});
