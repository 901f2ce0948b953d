import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { EXPEDITIONS } from '../../src/games/expedition/rules/record';
import { withScheduledPython } from '../../src/games/expedition/scheduled';
import { HUNTS } from '../../src/games/hunt/rules/record';
import { readAnswers } from '../../src/logbook/answers';
import { logbook } from '../../src/logbook/logbook';
import { Reader } from '../../src/logbook/reader';
import { readStored } from '../../src/logbook/rules/versions';
import { OPEN, PLAN, recordOf } from '../expedition/sample';
import { bring, fileOf, hunt, newDevice } from './device';

const answersOn = (device, bank) => readAnswers(new Reader(device), [bank]);
const marks = async (device, bank) =>
  (await answersOn(device, bank)).map(({ question, isRight }) => [question, isRight]);

test('the answers in a version 1 backup join the log, dated by their game', async () => {
  const device = newDevice();
  await bring(device, readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  expect(await answersOn(device, 'statement')).toContainEqual({
    question: 'statement:150',
    isTyped: false,
    at: parseInt('myc282tm', 36),
    day: '2026-12-31',
    isRight: true,
  });
});

test('unfinished games count, and an answer that two copies share counts once', async () => {
  const device = newDevice();
  await bring(device, fileOf(hunt('a-1', 'W F T'), hunt('a-1', 'W F F'), recordOf(OPEN)));
  expect(await marks(device, 'statement')).toEqual([
    ['statement:1', false],
    ['statement:2', false],
    ['statement:2', true],
  ]);
  expect(await marks(device, 'snippet')).toEqual([['snippet:1', true]]);
});

test('an answer keeps its date as the game goes on', () => {
  const record = { ...recordOf({ plan: PLAN, moves: `${OPEN} E`, askedAt: 5000 }), playedAt: 9e9 };
  expect(EXPEDITIONS.answers(readStored([EXPEDITIONS], record)).map(({ at }) => at)).toEqual([5000]);
});

test('an expedition asks what is due', async () => {
  const missed = { ...PLAN, obstacles: [{ at: 'B3', clue: null, asks: 's44:"11"' }] };
  logbook.save(EXPEDITIONS, {
    key: 'expedition/abc-1/0',
    record: readStored([EXPEDITIONS], recordOf({ plan: missed, moves: 'W "12"' })),
  });
  const { obstacles } = await withScheduledPython(PLAN);
  expect(obstacles.map(({ asks }) => asks)).toEqual([
    ...PLAN.obstacles.slice(0, 2).map(({ asks }) => asks),
    's44:"11"',
  ]);
});

test('no answer stops counting, however many games come after it', async () => {
  const device = newDevice();
  const later = hunt('', 'W F');
  const games = range(1, 1600).map((game) => ({
    ...later,
    id: `${game}-b`,
    playedAt: 1e6 + game,
    askedAt: 1e6 + game,
  }));
  await bring(device, fileOf(recordOf(OPEN), hunt('a-1', 'W T'), ...games));
  const answers = await marks(device, 'statement');
  expect([answers.length, answers.filter(([, isRight]) => isRight)]).toEqual([1601, [['statement:1', true]]]);
});

test('a game that is played on, or removed, leaves the log with just its answers', async () => {
  const device = newDevice();
  for (const [askedAt, moves] of ['W F', 'W F T', 'W F T T'].entries())
    await bring(device, fileOf(hunt('a-1', moves, { askedAt })));
  expect(await marks(device, 'statement')).toEqual([
    ['statement:1', false],
    ['statement:2', false],
    ['statement:3', true],
  ]);
  await device.discard(HUNTS, await new Reader(device).get(HUNTS, 'hunt/a-1/0'));
  expect(await marks(device, 'statement')).toEqual([]);
});
