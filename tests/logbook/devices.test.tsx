import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendMove } from '../../src/core/move-list';
import { TERMS } from '../../src/games/expedition/rules/items';
import { expeditionResult, EXPEDITIONS, latestState } from '../../src/games/expedition/rules/record';
import { huntResult, HUNTS, replay } from '../../src/games/hunt/rules/record';
import { dealRun, RUNS } from '../../src/games/layers/rules/record';
import { DEFAULT_SETUP } from '../../src/games/mug-drop/rules/position';
import { MATCHES, ownResult, replayMatch } from '../../src/games/mug-drop/rules/record';
import { eraseEverything } from '../../src/logbook/erase';
import { Logbook } from '../../src/logbook/logbook';
import { familyOf } from '../../src/logbook/rules/keys';
import { isBlank } from '../../src/logbook/rules/kind';
import { readStored } from '../../src/logbook/rules/versions';
import { PLAN } from '../expedition/sample';
import { WIN } from '../hunt/sample';
import { bring, exported, gamesOn, hunt, newDevice, listOn, tallyOn } from './device';

const PLAN_NOW = { ...PLAN, terms: TERMS };

const PLAYS = {
  hunt: {
    kind: HUNTS,
    first: { island: '5 20 C5g7*8+3 C2n4 D3a12+5 B3p1t2f3t', moves: '' },
    words: ['N', 'S', 'S', '4+', '59+', 'Q'],
    play: (record, word) => {
      const moves = appendMove(record.moves, word);
      const game = replay({ ...record, moves })?.at(-1);
      return game && { ...record, moves, result: huntResult(game) };
    },
  },
  'mug-drop': {
    kind: MATCHES,
    first: { setup: DEFAULT_SETUP, computer: { level: 'sailor', side: 'mugs' }, opening: '', moves: '' },
    words: ['11', '22', '33', '@0', '@1', 'Q'],
    play: (record, word) => {
      const next = { ...record, moves: appendMove(record.moves, word) };
      const match = replayMatch(next);
      return match && { ...next, result: ownResult(next, match) };
    },
  },
  expedition: {
    kind: EXPEDITIONS,
    first: { legs: [{ plan: PLAN_NOW, moves: '' }] },
    words: ['S', 'E', 'fail', 'try:9', '17+', 'Q'],
    play: (record, word) => {
      const legs = [{ plan: PLAN_NOW, moves: appendMove(record.legs[0].moves, word) }];
      const state = latestState({ legs });
      return state && { ...record, legs, result: expeditionResult(state) };
    },
  },
  layers: {
    kind: RUNS,
    first: dealRun(7, 5),
    words: ['L', 'R', 'o', 'o', 'L', 'Q'],
    play: (record, word) => {
      if (word === 'Q') return { ...record, ending: 'quit' };
      return {
        ...record,
        inputs: appendMove(record.inputs, `${record.inputs ? 10 : 5}${word}`),
        steps: record.steps + 10,
      };
    },
  },
};

const device = fc.nat(2);
const kind = fc.constantFrom(...Object.keys(PLAYS));
const action = fc.oneof(
  { weight: 2, arbitrary: fc.record({ act: fc.constant('begin'), device, kind }) },
  // A stale tab plays on from an earlier state of a game, which forks it on one device.
  {
    weight: 14,
    arbitrary: fc.record({
      act: fc.constant('play'),
      device,
      pick: fc.nat(),
      word: fc.nat(5),
      stale: fc.nat(3),
    }),
  },
  { weight: 4, arbitrary: fc.record({ act: fc.constant('export'), device }) },
  { weight: 5, arbitrary: fc.record({ act: fc.constant('import'), device, pick: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ act: fc.constant('erase'), device }) },
);

/** The test's own account of a game: its id, then each word played, which owes nothing to `begins`. */
const furthest = (plays) =>
  [...new Map(plays.map((play) => [play.path, play])).values()].filter(
    ({ path }, _, all) => !all.some((other) => other.path.startsWith(`${path} `)),
  );

async function expectToHold(logbook, plays) {
  const withoutTime = (records) =>
    records
      .map((record) => JSON.stringify(readStored([PLAYS[record.kind].kind], { ...record, playedAt: 0 })))
      .toSorted();
  const wanted = furthest(plays)
    .map(({ record }) => record)
    .filter((record) => !isBlank(PLAYS[record.kind].kind.file(record)));
  expect(withoutTime(await gamesOn(logbook))).toEqual(withoutTime(wanted));
  for (const { kind } of Object.values(PLAYS)) {
    const finished = wanted.filter((record) => record.kind === kind.name && (record.result ?? record.ending));
    expect((await tallyOn(logbook, kind)).finished ?? 0).toBe(finished.length);
    expect(await listOn(logbook, kind, 'done')).toHaveLength(finished.length);
  }
}

test('three devices that play, fork, export, import and erase at random lose nothing and end up alike', async () => {
  let forks = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 30, maxLength: 70 }), async (actions) => {
      const devices = [0, 1, 2].map(() => ({ logbook: newDevice(), known: [] }));
      const files = [];
      const take = async (here, file) => {
        await bring(here.logbook, file.text);
        here.known.push(...file.known);
      };
      const fileFrom = async ({ logbook, known }) => ({
        text: await exported(logbook),
        known: known.filter(({ record }) => !isBlank(PLAYS[record.kind].kind.file(record))),
      });

      for (const [playedAt, { act, device, kind, pick, word, stale }] of actions.entries()) {
        const here = devices[device];
        const save = (path, record) => {
          here.logbook.save(PLAYS[record.kind].kind, { key: `${familyOf(record)}0`, record });
          here.known.push({ path, record });
        };
        if (act === 'begin')
          save(`${playedAt}`, {
            kind,
            v: PLAYS[kind].kind.version,
            id: `a-${playedAt}`,
            playedAt,
            ...PLAYS[kind].first,
          });
        if (act === 'play') {
          const open = (stale === 0 ? here.known : furthest(here.known)).filter(
            ({ record }) => !record.result && !record.ending,
          );
          const from = open[pick % open.length];
          const { play, words } = PLAYS[from?.record.kind] ?? {};
          const next = from && play(from.record, words[word]);
          if (next) save(`${from.path} ${words[word]}`, { ...next, playedAt });
        }
        if (act === 'export') files.push(await fileFrom(here));
        if (act === 'import' && files.length > 0) await take(here, files[pick % files.length]);
        if (act === 'erase') {
          await eraseEverything(here.logbook);
          here.known = [];
        }
      }
      for (const { logbook, known } of devices) await expectToHold(logbook, known);

      const last = await Promise.all(devices.map(fileFrom));
      for (const [index, here] of devices.entries()) {
        for (const offset of [1, 2, 1]) await take(here, last[(index + offset) % 3]);
        await expectToHold(here.logbook, here.known);
      }
      const [first, ...others] = await Promise.all(devices.map(({ logbook }) => gamesOn(logbook)));
      expect(others).toEqual([first, first]);
      forks += first.length - new Set(first.map(({ id }) => id)).size;
    }),
    { numRuns: 60 },
  );
  // Otherwise the run would have proved nothing about forks.
  expect(forks).toBeGreaterThan(30);
});

test('a tab that missed an erasure writes nothing back', async () => {
  const tab = newDevice();
  const other = new Logbook(tab.person);
  const heard = [];
  other.subscribe((change) => heard.push(change.cause));
  await other.connection.reach();
  await eraseEverything(tab);
  other.save(HUNTS, { key: 'hunt/a-1/0', record: hunt('a-1', WIN) });
  await other.outbox.flush();
  expect([await gamesOn(tab), await gamesOn(other), heard]).toEqual([[], [], ['erased']]);
});
