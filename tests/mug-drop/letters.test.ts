import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareWith, makeLetterQuery, parseLetterQuery } from '../../src/games/mug-drop/rules/letter';
import { makeMatchMove, replayMatch } from '../../src/games/mug-drop/rules/record';
import { damaged } from '../damage';

function game(side, moves) {
  const record = {
    id: 'abc-1',
    setup: { board: 6, pieces: 8 },
    computer: null,
    opening: '',
    moves,
    post: { side, name: 'Zoë & Co', friend: '' },
  };
  return { record, match: replayMatch(record) };
}

function linkFrom(side, moves) {
  const { record, match } = game(side, moves);
  return makeLetterQuery(record, match);
}

test.each([
  ['a reply', '37', '37 48', 'news', '48'],
  ['the same link again', '37 48', '37 48', 'news', ''],
  ['a resignation', '37', '37 Q', 'news', 'Qmugs'],
  ['a resignation that crossed with a move', '37 48 11', '37 48 Q', 'news', 'Qmugs'],
  ['an old link', '37 48 11 22', '37 48', 'old'],
  ['a reply to a game that was resigned', '37 Q', '37 48', 'old'],
  ['a link that changes their move', '37 48 11', '37 47', 'altered'],
  ['a link that changes mine', '37', '11 48', 'altered'],
  ['a link that moves for me', '37', '37 48 11 22', 'ahead', '48 11 22'],
  ['a link that resigns for me', '37', '37 48 Qcups', 'ahead', '48 Q'],
  ['a resignation that crossed with mine', '37 Q', '37 Q', 'crossed'],
])('%s is taken for what it is', (_, mine, theirs, kind, news) => {
  const delivery = compareWith(game('cups', mine).match, parseLetterQuery(linkFrom('mugs', theirs)));
  expect([delivery.kind, delivery.moves?.map(makeMatchMove).join(' ')]).toEqual([kind, news]);
});

test('it is one’s own side that resigns, whoever is to move, and nothing is taken back', () => {
  expect(game('cups', '37 Q').match.resigned).toBe('cups');
  expect(game('cups', '37 @0').match).toBeUndefined();
});

test('a damaged link is refused, or is the same game', () => {
  const query = linkFrom('mugs', '37 48');
  expect(parseLetterQuery(query).names).toEqual({ cups: '', mugs: 'Zoë & Co' });
  fc.assert(
    fc.property(damaged(query), (text) => {
      expect([parseLetterQuery(query), { problem: expect.stringMatching(/altered/) }]).toContainEqual(
        parseLetterQuery(text),
      );
    }),
  );
});
