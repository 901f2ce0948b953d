import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { carefulPlayer, CARELESS_PLAYERS, playShaft } from '../../bench/layers-players';
import { hash } from '../../src/core/hash';
import { range } from '../../src/core/lists';
import { makeLog, parseLog } from '../../src/games/layers/rules/inputs';
import { watchRun } from '../../src/games/layers/rules/peril';
import { FINE, headroom, speedOf, startRun, stepRun } from '../../src/games/layers/rules/physics';
import { fly } from '../../src/games/layers/rules/pilot';
import { Playback } from '../../src/games/layers/rules/playback';
import { bestOnLevel, dealRun, recordOf, RUNS, tapeOf } from '../../src/games/layers/rules/record';
import { digShaft } from '../../src/games/layers/rules/shaft';
import { Steering } from '../../src/games/layers/rules/steering';
import { Tape } from '../../src/games/layers/rules/tape';
import { inListOrder } from '../../src/logbook/rules/lists';
import released from '../fixtures/layers-run.json';

const shaft = digShaft(7);
const play = (log, steps, gaps = shaft) => new Tape(gaps, 5, parseLog(log)).advanceTo(steps).run;

test.each([
  [0, 9, 100],
  [10, 5, 150],
  [77, 9, 793],
  [78, 9, 800],
  [699, 1, 799],
  [998, 1, 800],
])('%i floors on level %i is speed %i hundredths', (floors, level, speed) =>
  expect(speedOf({ floors, level })).toBe(speed),
);

test('the floors rise 54 pixels a second, and only the top ends a run', () => {
  expect(play('', 120).ceiling / FINE).toBe(54);
  expect(play('', 10_000)).toMatchObject({ ending: 'caught', floors: 0, step: 783 });
});

test('gap edges forgive two pixels and no more', () => {
  expect([206, 207].map((gap) => play('', 60, [gap, 20]).floors)).toEqual([1, 0]);
});

test('the view follows a fast fall, and floor 999 wins', () => {
  const run = play('', 100_000, Array(999).fill(180));
  expect([run.ending, run.floors, headroom(run)]).toEqual(['won', 999, 352]);
});

test('a run is ranked on its lowest level', () => {
  expect(play('5=2 5=8', 20)).toMatchObject({ level: 8, lowestLevel: 2, presses: 0 });
});

test('released shafts and runs are unchanged', () => {
  expect(hash(shaft.join())).toBe(2412122226);
  expect({ v: 1, ...recordOf(released, tapeOf(released).advanceTo(Infinity)) }).toEqual(released);
});

describe('fairness', () => {
  test('every gap is inside the field and 40 to 120 from the last', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const gaps = digShaft(seed);
        const shifts = gaps.slice(1).map((gap, index) => Math.abs(gap - gaps[index]));
        expect(gaps).toHaveLength(999);
        expect([Math.min(...gaps) >= 36, Math.max(...gaps) <= 324]).toEqual([true, true]);
        expect([Math.min(...shifts) >= 40, Math.max(...shifts) <= 120]).toEqual([true, true]);
      }),
      { numRuns: 50 },
    );
  });

  test('the pilot turns down a shaft that is too hard', () => {
    const cruel = range(1, 300).map((floor) => (floor % 2 ? 120 : 240));
    expect(fly({ run: startRun(9), lastPress: 0, lastFloor: 0 }, cruel, 0)).toBeNull();
  });

  test.each([1, 5, 9])('a late, slow-fingered bot finishes level %i', (level) => {
    expect(playShaft(digShaft(1000 + level), level, carefulPlayer()).run.ending).toBe('won');
  });

  test.each(Object.keys(CARELESS_PLAYERS))('%s ends before floor 100', (name) => {
    expect(playShaft(shaft, 5, CARELESS_PLAYERS[name]).run.floors).toBeLessThan(100);
  });
});

describe('timing', () => {
  function playAt(hertz, inputs) {
    const playback = new Playback(new Tape(shaft, 5));
    const waiting = [...inputs];
    for (let frame = 0; frame <= hertz * 4; frame++) {
      const now = (frame * 1000) / hertz + (frame === hertz * 4 ? 1 : 0);
      while (waiting[0]?.[0] <= now) playback.input(waiting[0][1], waiting.shift()[0]);
      playback.frame(now);
    }
    return playback.tape;
  }

  test('the same presses make the same run at 30, 60, 120 and 144 Hz, and it replays', () => {
    const timed = fc.tuple(
      fc.integer({ min: 1, max: 3900 }).map((ms) => ms + 0.1),
      fc.constantFrom('L', 'R', 'o', 3),
    );
    fc.assert(
      fc.property(fc.array(timed, { maxLength: 30, size: 'max' }), (inputs) => {
        const [first, ...rest] = [30, 60, 120, 144].map((hertz) =>
          playAt(
            hertz,
            inputs.toSorted((a, b) => a[0] - b[0]),
          ),
        );
        for (const { run } of rest) expect(run).toEqual(first.run);
        expect(play(makeLog(first.log), 480)).toEqual(first.run);
      }),
    );
  });

  test('a tap shorter than a step moves and counts', () => {
    expect(
      playAt(60, [
        [101, 'R'],
        [102, 'o'],
      ]).run,
    ).toMatchObject({ x: 183, presses: 1 });
  });

  test('a frame that takes two seconds does not jump ahead', () => {
    const playback = new Playback(new Tape(shaft, 5));
    for (const now of [0, 50, 2050, 2100]) playback.frame(now);
    expect(playback.tape.run.step).toBe(12);
  });
});

describe('steering', () => {
  test('the later of two held directions wins, and going back to the first is no press', () => {
    const steering = new Steering();
    steering.press('a', 'L');
    steering.press('d', 'R');
    expect(steering.takeInputs()).toEqual(['L', 'R']);
    steering.release('d');
    expect([steering.takeInputs(), steering.takeInputs()]).toEqual([['l'], []]);
  });

  test('after a pause, only what is newly held counts', () => {
    const steering = new Steering('L');
    steering.press('a', 'L');
    steering.release('a');
    steering.press('d', 'R');
    expect(steering.takeInputs()).toEqual(['R']);
    expect(new Steering('L').takeInputs()).toEqual(['o']);
  });
});

test('danger, a near miss and a hundredth floor are each noticed', () => {
  const start = stepRun(startRun(1), shaft);
  const notice = watchRun(start);
  const at = (room, floors = 0) => notice({ ...start, floors, ceiling: start.feet - (room + 24) * FINE });
  expect([at(300), at(20), at(200), at(200), at(300, 100), at(300, 101)]).toEqual([
    undefined,
    'danger',
    'near-miss',
    undefined,
    'hundredth',
    'floor',
  ]);
});

const run = (id, floors, presses, more) => ({
  ...dealRun(1, 5),
  kind: 'layers',
  id,
  playedAt: id.charCodeAt(0),
  floors,
  presses,
  ending: 'caught',
  ...more,
});

test('a level’s best go by floors, then presses, then age, without races or unfinished runs', () => {
  const unranked = [
    run('x', 99, 1, { ghost: 'a' }),
    run('y', 99, 1, { ending: null }),
    run('z', 99, 1, { lowestLevel: 4 }),
  ];
  const records = [
    run('f', 1, 1),
    run('e', 9, 7),
    run('d', 9, 7),
    run('c', 9, 3),
    run('b', 20, 50),
    run('a', 2, 0),
    ...unranked,
  ];
  const listed = inListOrder(
    RUNS,
    bestOnLevel(5),
    records.map((record) => ({ record })),
    Date.now(),
  );
  expect(listed.map(({ record }) => record.id).join('')).toBe('bcdeaf');
});

test.each([
  ['1L 85o', 200, true],
  ['1L 85o 114R', 300, true],
  ['1L 85o 20R', 300, false],
  ['1L 85o', 150, false],
  ['1R', 300, false],
])('“1L 85o” paused at step 200 is carried on by “%s” at %i: %s', (inputs, steps, begins) => {
  const paused = run('a', 0, 1, { inputs: '1L 85o', steps: 200, ending: null });
  expect(RUNS.begins(paused, { ...paused, inputs, steps })).toBe(begins);
});
