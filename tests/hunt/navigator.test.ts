import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../src/core/days';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { dailyIsland } from '../../src/games/hunt/navigator/daily';
import { outlooks } from '../../src/games/hunt/navigator/look-ahead';
import { judgeStep, navigatorsGame } from '../../src/games/hunt/navigator/navigator';
import { navigatorService } from '../../src/games/hunt/navigator/service';
import { dealIsland } from '../../src/games/hunt/rules/deal';
import { replay } from '../../src/games/hunt/rules/record';
import { turnsTaken } from '../../src/island/rules/game';
import { turnsIn } from '../../src/island/rules/review';
import { viewOf } from '../../src/island/rules/view';
import { rankStatements } from '../../src/questions/python/choose';
import released from '../fixtures/hunt-maps.json';
import { pacing, played } from './sample';

const python = rankStatements(seededRandom(0), []);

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
  const states = replay({ island: '5 20 C4g7*8+3 C2n4 D3a12+5 B3p1t2f3t', moves: 'S 59' });
  expect(states.at(-1).outcome).toBe('won');
  const [{ advised, cost }] = navigatorService.judge(turnsIn(states));
  expect(advised).not.toBe('S');
  expect(cost).toBeGreaterThan(0.5);
});

test('it still advises when the turns are nearly gone', () => {
  expect(navigatorService.hint(viewOf(played(pacing(19))))).toMatch(/^Hint: go (East|South|West)/);
});

test('released dailies are unchanged', () => {
  for (const [day, island] of Object.entries(released.dailies)) expect(dailyIsland(day)).toBe(island);
});

test('every daily needs a clue and at least six turns', () => {
  const games = range(0, 19).map((offset) => navigatorsGame(dailyIsland(addDays('2027-01-01', offset))));
  expect(Math.min(...games.map(turnsTaken))).toBeGreaterThanOrEqual(6);
  expect(games.every(({ clues }) => clues.length > 0)).toBe(true);
  expect(new Set(games.map(({ island }) => JSON.stringify(island))).size).toBe(20);
});
