import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sailCarefully } from '../../bench/expedition-players';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { drawIsland } from '../../src/games/expedition/generator/draw-island';
import { RELIC_NAMES, RELICS } from '../../src/games/expedition/relics/list';
import { applyExpeditionMove, phaseOf, relicsOf } from '../../src/games/expedition/rules/expedition';
import { offerAfter } from '../../src/games/expedition/rules/forecast';
import { ITEMS, TERMS } from '../../src/games/expedition/rules/items';
import { makeRoute, parseExpeditionMove } from '../../src/games/expedition/rules/notation';
import { expeditionResult, EXPEDITIONS, latestState } from '../../src/games/expedition/rules/record';
import { goldHauled, scoreOf, wageFor } from '../../src/games/expedition/rules/score';
import { shoreOf } from '../../src/games/expedition/rules/shore-plan';
import { seedOfWeek } from '../../src/games/expedition/rules/week';
import { bestGreedyHaul, greedyHauls as haulsOn } from '../../src/games/expedition/tide/greedy';
import { NO_KIT, tideFor } from '../../src/games/expedition/tide/kit';
import { routeOf, runsAfter, startRun } from '../../src/games/expedition/tide/run';
import { bestRun, goodRun } from '../../src/games/expedition/tide/solver';
import PINNED from '../fixtures/voyages.json';

/**
 *     A  B  C  D  E     Heights 1 to 4 are dry until steps 2, 4, 6 and 8.
 *  1  ~  1  2  3  4     E1: the boat
 *  2  1  ^  3  4  3     A2: 9   D2: 2   E2: 8, behind a strongbox
 *  3  1  2  4  4  2     C3: the treasure   A3: 7   E3: 6, buried
 *  4  1  2  3  3  2
 *  5  1  1  2  2  1     E5: 20
 */
const PLAN = {
  stage: 0,
  route: 'calm',
  turns: 9,
  ground: ['~....', '.^...', '.....', '.....', '.....'],
  treasure: 'C3',
  guardian: 'g7*8+3',
  chartClue: null,
  obstacles: [],
  loot: [],
  terms: TERMS,
  tide: {
    heights: ['01234', '10343', '12442', '12332', '11221'],
    timetable: [2, 4, 6, 8],
    openingTime: 3,
    headStart: 3,
    boat: 'E1',
    hoards: [
      { at: 'A2', gold: 9 },
      { at: 'D2', gold: 2 },
      { at: 'E2', gold: 8, guard: ['s1:"3"', 'g3*4+5'] },
      { at: 'A3', gold: 7 },
      { at: 'E3', gold: 6, buried: true },
      { at: 'E5', gold: 20 },
    ],
    wage: 10,
    offer: ['hook', 'kite', 'rope'],
  },
};

const kitOf = (gear) => ({
  relics: gear.filter((name) => name in RELICS),
  wares: gear.filter((name) => ITEMS.includes(name)),
});

/** Acts are squares to walk to, or `action@square`. Undefined if one is refused. */
function run(acts, ...gear) {
  const tide = tideFor(shoreOf(PLAN), kitOf(gear));
  return acts.split(' ').reduce((before, act) => {
    const [name, action = 'walk'] = act.split('@').toReversed();
    const square = 5 * (name[1] - 1) + 'ABCDE'.indexOf(name[0]);
    return before && runsAfter(before, tide).find(({ by, target }) => by === action && target === square);
  }, startRun(tide));
}

describe('the tide', () => {
  test('leaves a square dry on its last step, and no later', () => {
    expect(run('B3 A3')).toMatchObject({ clock: 2, gold: 7 });
    expect(run('B3 A3 A2')).toBeUndefined();
    expect(run('C2 B2')).toBeUndefined();
  });

  test('gives a hoard once, and a guarded one only for its time', () => {
    expect(run('D3 D2 D3 D2').gold).toBe(2);
    expect(run('D3 D2 E2').gold).toBe(2);
    expect(run('D3 D2 E2 open@E2')).toMatchObject({ clock: 6, gold: 10 });
    expect(run('C2 C1 D1 D2 E2 open@E2')).toBeUndefined();
  });

  test.each([
    ['rations', 'rations@C3 D3 D4 E4 E5', { clock: 1, gold: 20 }],
    ['spyglass', 'B3 A3 spyglass@A3', { gold: 7, isAboard: true }],
    ['compass', 'D3 E3 compass@E3', { clock: 2, gold: 6 }],
    ['key', 'D3 E3 E2 key@E2', { clock: 3, gold: 8 }],
    ['boots', 'boots@D2', { clock: 1, gold: 2 }],
    ['coracle', 'B3 A3 coracle@D1', { clock: 3, gold: 7 }],
    ['crowbar', 'D3 E3 E2 open@E2', { clock: 3, gold: 8 }],
    ['doubloon', 'B3 A3 B3 C3 C2 D2', { gold: 11 + 2 }],
    ['hook', 'B3 hook@A3', { clock: 1, gold: 7 }],
    ['kite', 'kite@A3 A2', { clock: 2, gold: 16 }],
    ['parrot', 'parrot@E5', { clock: 0, gold: 10 }],
    ['plank', 'C2 plank@A2', { clock: 2, gold: 9 }],
    ['rope', 'C2 B2 A2', { clock: 2, gold: 9 }],
    ['scales', 'D3 D2', { gold: 5 }],
    ['sledge', 'B3 A3 A2', { clock: 1, gold: 16 }],
    ['stilts', 'B3 A3 A2', { clock: 3, gold: 16 }],
  ])('is bent by the %s', (gear, acts, after) => {
    expect(run(acts, gear)).toMatchObject(after);
    expect(run(acts) ?? {}).not.toMatchObject(after);
  });

  test('has a cliff stand above the ground, for whoever has climbed it', () => {
    expect(run('C2 B2 A2', 'rope', 'sledge').clock).toBe(1);
    expect(run('C2 B2 kite@D2', 'rope', 'kite')).toBeDefined();
    expect(run('D3 D2 kite@B2', 'rope', 'kite')).toBeUndefined();
  });

  test.each([
    ['rations', 'D3 C3 rations@C3'],
    ['spyglass', 'D3 spyglass@D3'],
    ['hook', 'D3 C3 B3 hook@A3'],
    ['hook', 'D3 E3 hook@E2'],
    ['plank', 'plank@C1 plank@C3 plank@C1'],
    ['kite', 'C2 C1 kite@E1'],
  ])('refuses the %s in %s', (gear, acts) => {
    expect(run(acts.replace(/ \S+$/, ''), gear)).toBeDefined();
    expect(run(acts, gear)).toBeUndefined();
  });
});

/** Every state is visited, with none taken to be better than another. */
function plainBest(tide) {
  const seen = new Map([['', startRun(tide)]]);
  for (const before of seen.values()) {
    for (const next of runsAfter(before, tide)) {
      const key = [next.at, next.clock, next.taken, next.gold, next.used, next.isAboard].join();
      if (!seen.has(key)) seen.set(key, next);
    }
  }
  return [...seen.values()].reduce(
    (most, { isAboard, gold }) => (isAboard ? Math.max(most, gold) : most),
    -1,
  );
}

test.each(RELIC_NAMES)('the solver agrees with a plain search, with the %s and other gear', (relic) => {
  const random = seededRandom(RELIC_NAMES.indexOf(relic));
  const drawn = drawIsland({ seed: random.int(0, 999), stage: 0, route: 'wild', boatsLost: 0 });
  for (const plan of [PLAN, drawn]) {
    const tide = tideFor(shoreOf(plan), kitOf([relic, random.pick(RELIC_NAMES), random.pick(ITEMS)]));
    const most = plainBest(tide);
    expect(goodRun(tide).gold).toSatisfy((gold) => gold <= most && gold >= 0.9 * most);
    expect([0, most, most + 1].map((least) => bestRun(tide, least)?.gold)).toEqual([most, most, undefined]);
  }
});

test('the best route spends no ware that wins nothing', () => {
  const plan = { ...PLAN, tide: { ...PLAN.tide, hoards: [{ at: 'D2', gold: 2 }] } };
  expect(bestRun(tideFor(shoreOf(plan), kitOf([...ITEMS])))).toMatchObject({ gold: 2, used: 0, clock: 4 });
});

function greedyHauls(hoards, ...gear) {
  const tide = tideFor(shoreOf({ ...PLAN, tide: { ...PLAN.tide, hoards } }), kitOf(gear));
  return [...haulsOn(tide)];
}

test('each greedy player goes its own way, faces guards, and gets aboard', () => {
  // There is time for the guard or for C4, and A3 would cut anyone off.
  const guarded = (gold) => ({ at: 'E2', gold, guard: ['s1:"3"'] });
  expect(greedyHauls([{ at: 'C4', gold: 2 }, guarded(8), { at: 'A3', gold: 30 }])).toEqual([2, 8, 2]);
  expect(greedyHauls([{ at: 'C4', gold: 1 }, guarded(8)])).toEqual([1, 8, 8]);
});

test('a greedy player is not the poorer for its gear', () => {
  expect(greedyHauls([{ at: 'C4', gold: 8 }], 'parrot')).toEqual([4, 8, 4]);
});

test('a later island outwits them, bare-handed and with the kit that it was drawn for', () => {
  const kit = kitOf(['sledge', 'key']);
  const shore = shoreOf(drawIsland({ seed: 1, stage: 1, route: 'calm', boatsLost: 0, kit }));
  for (const tide of [tideFor(shore, NO_KIT), tideFor(shore, kit)])
    expect(bestGreedyHaul(tide)).toBeLessThan(0.85 * bestRun(tide).gold);
});

test('a week’s islands never change', () => {
  for (const { week, stage, route, plan } of PINNED)
    expect(drawIsland({ seed: seedOfWeek(week), week, stage, route, boatsLost: 0 })).toEqual(plan);
});

test('a voyage offers twelve different relics', () => {
  expect(new Set(range(0, 4).flatMap((stage) => offerAfter(7, stage))).size).toBe(12);
});

test('a later relic is kept from the weeks before its first, and from no other voyage', () => {
  RELICS.kite.firstWeek = '2027-03-01';
  onTestFinished(() => delete RELICS.kite.firstWeek);
  const offers = (week) => range(0, 50).flatMap((seed) => offerAfter(seed, 0, week));
  expect(['2027-02-22', '2027-03-01', undefined].map((week) => offers(week).includes('kite'))).toEqual([
    false,
    true,
    true,
  ]);
});

test('a search is paid for the turns that it could be expected to waste', () => {
  expect([[], [0, 0.4], [1, 1.6], [30]].map((costs) => wageFor(10, costs))).toEqual([10, 10, 7, 2]);
});

describe('a record of the tide', () => {
  const FOUND = 'E W 59+';
  const route = makeRoute(routeOf(run('D3 D2 E2 open@E2 E1 board@E1')));
  const GO = `${FOUND} go:${route}`;
  const played = (moves, plan = PLAN) => latestState({ legs: [{ plan, moves }] });

  test('goes from plotting, past its guard and the reckoning, to port', () => {
    const moves = [FOUND, GO, `${GO} "3"+`, `${GO} "3"+ reckon:7:${route}`];
    expect(moves.map((each) => phaseOf(played(each)))).toEqual(['plotting', 'guard', 'aboard', 'port']);
    const inPort = played(`${moves.at(-1)} buy:key:4 choose:hook choose:rope`);
    expect([inPort.purse, scoreOf(inPort), relicsOf(inPort)]).toEqual([
      3,
      10 + TERMS.treasurePoints,
      ['rope'],
    ]);
  });

  test('loses only its hoard to a guard that is failed or left', () => {
    for (const moves of ['leave', '"1"- "2"- swap 4-']) {
      const after = played(`${GO} ${moves}`);
      expect([phaseOf(after), goldHauled(after)]).toEqual(['aboard', 2]);
    }
  });

  test('keeps the gold that was decided, whatever the hoards would give now', () => {
    const hoards = PLAN.tide.hoards.map((hoard) => ({ ...hoard, gold: 1 }));
    expect(goldHauled(played(`${GO} swap 17+`, { ...PLAN, tide: { ...PLAN.tide, hoards } }))).toBe(10);
  });

  test.each([
    ['E', `go:${route}`, 'not-here'],
    [FOUND, `go:${makeRoute(routeOf(run('B3 A3 spyglass@A3', 'spyglass')))}`, 'none-in-pack'],
    [FOUND, 'go:99.1.0.0', 'not-here'],
    [FOUND, 'go:13.1.2.2.open.13', 'not-here'],
    [FOUND, 'go:9.3.4.50.open.9_4.4.4.0', 'not-here'],
    [GO, `go:${route}`, 'not-here'],
    [GO, `reckon:9:${route}`, 'not-here'],
    [GO, 'use:key', 'none-in-pack'],
    [GO, 'buy:key:0', 'no-shop'],
    [`${GO} leave reckon:9:${route}`, `reckon:9:${route}`, 'not-here'],
    [`${GO} leave reckon:9:${route}`, 'choose:stilts', 'not-offered'],
  ])('refuses a move out of turn (%#)', (moves, word, refusal) => {
    expect(applyExpeditionMove(played(moves), parseExpeditionMove(word))).toMatchObject({ refusal });
  });

  test('keeps the treasure on giving up, and the haul too once aboard', () => {
    const points = ['E', FOUND, GO, `${GO} leave`, `${GO} leave reckon:7:${route}`].map(
      (moves) => expeditionResult(applyExpeditionMove(played(moves), { kind: 'give-up' }).state).score,
    );
    const found = TERMS.treasurePoints;
    expect(points).toEqual([0, found, found, found + 2, found + 2]);
  });

  const stored = (moves, tide) => ({
    kind: 'expedition',
    v: EXPEDITIONS.version,
    id: 'myc282tm-a47f',
    playedAt: 1,
    seed: 1,
    legs: [{ plan: { ...PLAN, tide: { ...PLAN.tide, ...tide } }, moves }],
  });

  test('gives the schedule each Python answer at a guard, and not the sum', () => {
    const answers = EXPEDITIONS.answers(stored(`${GO} "1"- swap 4- swap "3"+`));
    expect(answers.map(({ isRight }) => isRight)).toEqual([false, true]);
  });

  test.each([
    ['no way to the boat', stored(FOUND, { timetable: [1, 2, 3, 3] })],
    ['a hill that goes under first', stored(FOUND, { timetable: [9, 9, 9, 8] })],
    ['no seed to sail on by', { ...stored(FOUND), seed: undefined }],
  ])('is refused with %s', (_, record) => {
    expect([stored(FOUND), record].map((each) => v.is(EXPEDITIONS.schema, each))).toEqual([true, false]);
  });

  test('replays as it was played', () => {
    const { legs, end } = sailCarefully(5, ({ leg }) => leg.plan.stage === 1 && leg.reckoning !== undefined);
    expect(latestState(JSON.parse(JSON.stringify({ legs })))).toEqual(end);
  });
});
