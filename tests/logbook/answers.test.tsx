import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXPEDITIONS } from '../../src/games/expedition/rules/record';
import { withScheduledPython } from '../../src/games/expedition/scheduled';
import { logbook } from '../../src/logbook/logbook';
import { OPEN, PLAN, recordOf } from '../expedition/sample';
import { bring, fileOf, hunt, newDevice } from './device';

const marks = async (device, kind) =>
  (await device.answers(kind, 10)).map(({ question, isRight }) => [question, isRight]);

test('the answers in a version 1 backup join the log, dated by their game', async () => {
  const device = newDevice();
  await bring(device, readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  expect(await device.answers('hunt', 10)).toContainEqual({
    question: 'statement:150',
    at: parseInt('myc282tm', 36),
    isRight: true,
  });
});

test('unfinished games count, and an answer that two copies share counts once', async () => {
  const device = newDevice();
  await bring(device, fileOf(hunt('a-1', 'W F T'), hunt('a-1', 'W F F'), recordOf(OPEN)));
  expect(await marks(device, 'hunt')).toEqual([
    ['statement:1', false],
    ['statement:2', false],
    ['statement:2', true],
  ]);
  expect(await marks(device, 'expedition')).toEqual([['snippet:1', true]]);
});

test('an answer keeps its date as the game goes on', () => {
  const record = { ...recordOf({ plan: PLAN, moves: `${OPEN} E`, askedAt: 5000 }), playedAt: 9e9 };
  expect(EXPEDITIONS.answers(record).map(({ at }) => at)).toEqual([5000]);
});

test('an expedition asks what is due', async () => {
  const missed = { ...PLAN, obstacles: [{ at: 'B3', clue: null, asks: 's44:"11"' }] };
  logbook.save(EXPEDITIONS, {
    key: 'expedition/abc-1/0',
    record: recordOf({ plan: missed, moves: 'W "12"' }),
  });
  const { obstacles } = await withScheduledPython(PLAN);
  expect(obstacles.map(({ asks }) => asks)).toEqual([
    ...PLAN.obstacles.slice(0, 2).map(({ asks }) => asks),
    's44:"11"',
  ]);
});
