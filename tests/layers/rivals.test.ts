import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { makeChallengeQuery, parseChallenge } from '../../src/games/layers/rules/challenge';
import { parseLog } from '../../src/games/layers/rules/inputs';
import { describeStanding, headlineOf } from '../../src/games/layers/rules/narration';
import { headingFor } from '../../src/games/layers/rules/pilot';
import { Playback } from '../../src/games/layers/rules/playback';
import { dealRun, recordOf, replayOf, tapeOf } from '../../src/games/layers/rules/record';
import { damaged } from '../damage';

/** A nervous player, who lets go and presses again every sixth of a second. */
function runTo(floors, inputs = '') {
  const deal = { ...dealRun(7, 2), inputs };
  const tape = tapeOf(deal).advanceTo(parseLog(inputs).at(-1)?.step ?? 0);
  while (tape.run.floors < floors) {
    const heading = tape.run.step % 20 === 0 ? 0 : headingFor(tape.run, tape.shaft);
    if (heading !== tape.run.heading)
      tape.log.push({ step: tape.run.step, input: ['L', 'o', 'R'][heading + 1] });
    tape.advanceTo(tape.run.step + 1);
  }
  return recordOf(deal, tape);
}

test('a run of 200 floors fits in a link, and comes out the same', () => {
  const run = runTo(200, '300=3');
  const query = makeChallengeQuery(run, 'Zoë');
  const { inputs, steps, floors, presses } = run;
  expect([presses > 250, query.length < 1900]).toEqual([true, true]);
  expect(parseChallenge(query)).toEqual({
    seed: 7,
    firstLevel: 2,
    rival: { name: 'Zoë', inputs, steps, floors, presses },
  });
});

test('a link never gives a score that its run does not reach', () => {
  const query = makeChallengeQuery(runTo(12), 'Ada');
  expect(parseChallenge(query.replace(/12$/, '99')).problem).toMatch(/claims floor 99/);
  fc.assert(
    fc.property(damaged(query), (text) => {
      const { rival, ...shaft } = parseChallenge(text);
      expect(rival && replayOf({ ...shaft, ...rival }).advanceTo(Infinity).run.floors).toBe(rival?.floors);
    }),
    { numRuns: 60 },
  );
});

test('a ghost stops where its run did, with a key still held', () => {
  const run = runTo(5);
  expect(replayOf(run).advanceTo(Infinity).run).toMatchObject({ step: run.steps, floors: 5 });
});

test('a race changes level when the ghost did, and only once across a reload', () => {
  const ghost = replayOf(runTo(3, '60=6'));
  const first = new Playback(tapeOf(dealRun(7, 2)), ghost);
  for (const frame of range(0, 60)) first.frame(frame * 16);
  const again = new Playback(first.tape, ghost);
  for (const frame of range(0, 9)) again.frame(frame * 16);
  expect([again.tape.log, again.tape.run.level]).toEqual([[{ step: 60, input: 6 }], 6]);
});

test('where every frame is slow, the run still goes on', () => {
  const playback = new Playback(tapeOf(dealRun(7, 2)));
  for (const frame of range(0, 4)) playback.frame(frame * 400);
  expect(playback.tape.run.step).toBe(36);
});

test('floor 999 is a victory, and floor 0 earns no praise', () => {
  const run = { ...dealRun(7, 2), id: 'a-1', ending: 'caught' };
  expect(headlineOf({ ...run, ending: 'won' })).toBe('You reached the bottom!');
  expect(describeStanding(run, [run])).toBe('The roof caught you.');
});
