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
  ['won', 3, 9, 'You win on stars, which count before turns.'],
  ['won', 1, 6, 'Zoë & Co wins on stars.'],
  ['won', 2, 6, 'Zoë & Co wins on turns.'],
  ['won', 2, 4, 'A dead heat.'],
  ['out-of-turns', 0, 20, 'Zoë & Co wins, by finding it.'],
])('stars decide before turns: %s with %i stars in %i', (outcome, stars, turns, verdict) =>
  expect(compareWithRival({ rival: ZOE, stars, result: { outcome, turns } })).toContain(verdict),
);

test('two who were both lost are told that it is a draw', () => {
  const lost = { rival: { ...ZOE, stars: 0 }, result: { outcome: 'out-of-turns', turns: 20 } };
  expect(compareWithRival(lost)).toContain('Neither of you found it, so it is a draw.');
});

test('a second go, with the treasure known, beats nobody', () => {
  const retry = { rival: ZOE, stars: 3, practice: true, result: { outcome: 'won', turns: 4 } };
  expect(compareWithRival(retry)).toBe('Zoë & Co’s trail is in blue.');
});
