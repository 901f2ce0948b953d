import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { dealIsland } from '../../src/games/hunt/rules/deal';
import { makeMapCode, parseMapCode } from '../../src/games/hunt/rules/link';
import { HUNTS } from '../../src/games/hunt/rules/record';
import { shareText, starsFor } from '../../src/games/hunt/rules/score';
import { dailyStreaks } from '../../src/logbook/rules/streaks';
import { addCounts } from '../../src/logbook/rules/tally';
import { accuracyByTopic } from '../../src/questions/python/accuracy';
import { ANSWER_KEY } from '../../src/questions/python/answer-key';
import released from '../fixtures/hunt-maps.json';
import { ISLAND, played } from './sample';

describe('links', () => {
  const code = makeMapCode(ISLAND);

  test('any map round-trips', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const island = dealIsland(random, ANSWER_KEY);
        expect(parseMapCode(makeMapCode(island))).toEqual({ island });
      }),
    );
  });

  test('released links keep their meaning, in capitals too', () => {
    for (const [link, island] of Object.entries(released.links)) {
      for (const typed of [link, link.toUpperCase()]) expect(parseMapCode(typed)).toEqual({ island });
    }
  });

  test('every cut and every changed character is noticed', () => {
    for (let place = 0; place < code.length; place++) {
      const changed = code.slice(0, place) + (code[place] === 'a' ? 'b' : 'a') + code.slice(place + 1);
      for (const damaged of [code.slice(0, place), changed])
        expect(parseMapCode(damaged).problem).toMatch(/missing or changed/);
    }
  });

  test.each([
    ['x'.repeat(1_000_000), /longer than 200/],
    [makeMapCode(ISLAND.replace('E1', 'C2')), /cannot occur/],
    [makeMapCode(ISLAND.replace('20', '99')), /cannot occur/],
    [makeMapCode(ISLAND.replace('12+5', '1-20')), /cannot occur/],
    [makeMapCode(ISLAND.replace('1t', '1f')), /does not have/],
    [makeMapCode(ISLAND.replace('1t', '9999t')), /does not have/],
  ])('an oversized or impossible link is refused (%#)', (link, reason) => {
    expect(parseMapCode(link).problem).toMatch(reason);
  });
});

test.each([
  [0.49, 0, 3],
  [0, 1, 2],
  [0.5, 0, 2],
  [2, 0, 1],
])('a win that gave away %f turns, with %i hints, is %i stars', (waste, hints, stars) => {
  expect(starsFor(waste, hints)).toBe(stars);
});

test('a shared result gives no distance away', () => {
  expect(
    shareText('Fogbound', { result: { outcome: 'won', turns: 1, hints: 1 }, par: 4, stars: 2 }, 'link'),
  ).toBe('Fogbound\n★★☆ Found it, 3 under par, with 1 hint.\nlink');
});

test('a hint counts once a turn', () => {
  expect(played('H H S H').hints).toEqual([0, 1]);
});

describe('streaks', () => {
  const daily = (day, outcome = 'won', more = {}) => ({
    mode: 'daily',
    day: `2027-03-${day}`,
    result: { outcome, python: [] },
    ...more,
  });
  const streaksOf = (records, today) => {
    const tally = {};
    for (const record of records) addCounts(tally, HUNTS.file(record).counts);
    return dailyStreaks([tally], today);
  };
  const history = [daily(20), daily(21), daily(22), daily(27), daily(28)];

  test.each([
    ['2027-03-28', 2],
    ['2027-03-29', 2],
    ['2027-03-30', 0],
  ])('on %s the streak is %i, and the best stays', (today, current) => {
    expect(streaksOf(history, today)).toEqual({ current, best: 3 });
  });

  test('a loss ends it, and practice does not mend it', () => {
    const practice = { practice: true };
    expect(
      streaksOf([...history, daily(29, 'failed'), daily(29, 'won', practice)], '2027-03-29').current,
    ).toBe(0);
    expect(streaksOf([...history, daily(26, 'won', practice)], '2027-03-28').current).toBe(2);
  });

  test('a scored loss from another device never cuts it', () => {
    expect(streaksOf([daily(28, 'failed'), ...history], '2027-03-28').current).toBe(2);
  });
});

test('accuracy is counted by topic', () => {
  expect(accuracyByTopic((id, right) => Number([1, -2, -19].includes(right ? id : -id))).slice(0, 3)).toEqual(
    [
      { topic: 'types', right: 1, asked: 2 },
      { topic: 'operators', right: 0, asked: 1 },
      { topic: 'strings', right: 0, asked: 0 },
    ],
  );
});
