// People keep links and codes in their messages, so each kind must keep its meaning.
import { expect, test } from 'vitest';
import { parseCode } from '../../src/classroom/rules/code';
import { findPackedWork, unpackWork } from '../../src/classroom/rules/work';
import { parseMapCode } from '../../src/games/hunt/rules/link';
import { parseRival } from '../../src/games/hunt/rules/rival';
import { parseChallenge } from '../../src/games/layers/rules/challenge';
import released from '../fixtures/links.json';

const queryOf = (link) => link.split('?')[1];

const READERS = {
  assignment: (link) => unpackWork(findPackedWork(link)),
  code: (text) => JSON.parse(JSON.stringify(parseCode(text), (_, value) => value?.description ?? value)),
  run: (link) => parseChallenge(queryOf(link)),
  hunt(link) {
    const fields = new URLSearchParams(queryOf(link));
    const { island } = parseMapCode(fields.get('map'));
    return { island, rival: parseRival(fields, island) };
  },
};

test.each(Object.keys(READERS))('a released %s reads as it did', async (kind) => {
  expect(await READERS[kind](released[kind].text)).toEqual(released[kind].means);
});
