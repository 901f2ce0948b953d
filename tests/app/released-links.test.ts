// People keep links and codes in their messages, so each kind must keep its meaning.
import { expect, test } from 'vitest';
import released from '../fixtures/links.json';
import { meaningOf } from './meanings';

test.each(Object.keys(released))('a released %s reads as it did', async (name) => {
  expect(await meaningOf(name, released[name].text)).toEqual(released[name].means);
});
