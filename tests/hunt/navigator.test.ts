import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { outlooks } from '../../src/games/hunt/navigator/look-ahead';
import { judgeStep, navigate, navigatorsGame } from '../../src/games/hunt/navigator/navigator';
import { navigatorService } from '../../src/games/hunt/navigator/service';
import { dealIsland } from '../../src/games/hunt/rules/deal';
import { parseIsland } from '../../src/games/hunt/rules/notation';
import { replay } from '../../src/games/hunt/rules/record';
import { starsFor } from '../../src/games/hunt/rules/score';
import { playOut } from '../../src/island/navigator/strategy';
import { startGame } from '../../src/island/rules/game';
import { turnsIn } from '../../src/island/rules/review';
import { viewOf } from '../../src/island/rules/view';
import { ANSWER_KEY } from '../../src/questions/python/answer-key';
import { pacing, played } from './sample';

const python = ANSWER_KEY;

test('wins a seeded sample of maps', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      expect(navigatorsGame(dealIsland(seededRandom(seed), python)).outcome).toBe('won');
    }),
  );
});

// The obstacles huddle out of sight, so the search stays blind for longest.
test.each([
  'A1 E1 A5 E2',
  'B3 A4 A5 A1',
  'E4 D5 E5 A5',
  'D2 E4 D5 E5',
  'C4 E4 E5 E1',
  'C2 A4 A5 A1',
  'D1 A1 A5 E5',
])('wins the hard layout %s', (squares) => {
  const [treasure, number, sum, snake] = squares.split(' ');
  expect(navigatorsGame(`5 20 ${treasure}g7*8+3 ${number}n4 ${sum}a1+1 ${snake}p1t2f3t`).outcome).toBe('won');
});

test('with one square left, its outlook is the distance to it', () => {
  const view = viewOf(played('N 4 S W T'));
  expect(outlooks(view).map(({ direction, turns }) => `${direction}${turns}`)).toEqual([
    'N5',
    'E5',
    'S7',
    'W7',
  ]);
  expect(navigatorService.hint(view)).toBe('Hint: go North, because the treasure can only be at E1.');
  expect(['E', 'S'].map((played) => judgeStep(view, played).cost)).toEqual([0, 2]);
});

test('a lucky step is judged by what could be known', () => {
  // South finds the treasure at once, but leads away from all three obstacles in sight.
  const states = replay({ island: '5 20 C4g7*8+3 C2n4 D3a12+5 B3p1t2f3t', moves: 'S 59+' });
  expect(states.at(-1).outcome).toBe('won');
  const [{ advised, cost }] = navigatorService.judge(turnsIn(states));
  expect(advised).not.toBe('S');
  expect(cost).toBeGreaterThan(0.5);
});

test('it still advises when the turns are nearly gone', () => {
  expect(navigatorService.hint(viewOf(played(pacing(19))))).toMatch(/^Hint: go (East|South|West)/);
});

test('it says so when the treasure is out of reach', () => {
  const game = played(
    'S T E 22 N W N S S S N E S W E N N W E E',
    '5 20 B3x7*10-6 A2n1 D4a13+9 C4p127t131f58f',
  );
  expect(navigatorService.hint(viewOf(game))).toMatch(
    /^Hint: the treasure is out of reach. It can only be at B3/,
  );
});

test('a move that halves the chance of winning is flagged, however few turns it costs', () => {
  const states = replay({
    island: '5 20 A3g8*6-10 B5n5 D2a13+7 E1p95t132t114f',
    moves: 'S W S 5+ N E N S S N E W W S E E',
  });
  const flagged = navigatorService
    .judge(turnsIn(states))
    .filter(({ cost, chances }) => cost < 0.05 && chances);
  expect(flagged.at(-1).chances.played / flagged.at(-1).chances.advised).toBeCloseTo(0.5, 1);
});

test('its own moves always earn three stars', () => {
  for (const seed of range(1, 20)) {
    const island = dealIsland(seededRandom(seed), python);
    const turns = [];
    playOut(
      startGame(parseIsland(island)),
      (view) => turns[turns.push({ view, played: navigate(view) }) - 1].played,
    );
    expect(starsFor(sum(navigatorService.judge(turns).map(({ cost }) => cost)), 0)).toBe(3);
  }
});
