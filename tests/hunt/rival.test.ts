import { expect, test } from 'vitest';
import { compareWithRival, makeRivalQuery, parseRival } from '../../src/games/hunt/rules/rival';
import { ISLAND } from './sample';

const ZOE = { name: 'Zoë & Co', trail: 'EENN', stars: 2 };
const read = (query) => parseRival(new URLSearchParams(query), ISLAND);

test.each([ZOE, { ...ZOE, trail: 'NS'.repeat(10), stars: 0 }, { ...ZOE, trail: '', stars: 0 }])(
  'the trail $trail comes out of a link as it went in',
  (rival) => expect(read(makeRivalQuery(rival))).toEqual(rival),
);

test.each([
  ['a win that ends away from the treasure', makeRivalQuery({ ...ZOE, trail: 'EEN' })],
  ['a walk off the map', makeRivalQuery({ ...ZOE, trail: 'NNN', stars: 0 })],
  ['another name', makeRivalQuery(ZOE).replace('Co', 'Cy')],
  ['a link cut short', makeRivalQuery(ZOE).slice(0, -1)],
])('%s shows no rival', (_, query) => expect(read(query)).toBeUndefined());

test.each([
  ['won', 3, 9, 'You win!'],
  ['won', 2, 6, 'Zoë & Co wins.'],
  ['won', 2, 4, 'A dead heat.'],
  ['out-of-turns', 0, 20, 'Zoë & Co wins.'],
])('stars decide before turns: %s with %i stars in %i', (outcome, stars, turns, verdict) =>
  expect(compareWithRival({ rival: ZOE, stars, result: { outcome, turns } })).toContain(verdict),
);

test('a second go, with the treasure known, beats nobody', () => {
  const retry = { rival: ZOE, stars: 3, practice: true, result: { outcome: 'won', turns: 4 } };
  expect(compareWithRival(retry)).toBe('Zoë & Co’s trail is in blue.');
});
