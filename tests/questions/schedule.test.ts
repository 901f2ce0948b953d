import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysBetween } from '../../src/core/days';
import { seededRandom } from '../../src/core/random';
import { CATALOGUE } from '../../src/questions/python/catalogue';
import { rankQuestions, scheduleFrom } from '../../src/questions/python/schedule';

const DAY = '2027-03-01';
const LATER = '2027-06-01';
const answered = (question, day, isRight, more) => ({
  question,
  at: new Date(`${day}T12:00`).getTime(),
  day,
  isRight,
  ...more,
});
const ranked = (log, today) => rankQuestions(scheduleFrom(log, today), seededRandom(1));

test('a newcomer starts with the first chapter and ends with the traps, and every question is ranked once', () => {
  const order = ranked([], DAY);
  expect([order[0].chapter, order.at(-1).after]).toEqual(['ashore', undefined]);
  expect(new Set(order).size).toBe(CATALOGUE.length);
});

test('a right answer that could have been a guess earns a shorter wait than a typed one, each time', () => {
  function waits(isTyped) {
    const log = [];
    let day = DAY;
    return [1, 2, 3].map(() => {
      log.push(answered('own:a', day, true, { isTyped }));
      const before = day;
      day = scheduleFrom(log, day).memories.get('own:a').due;
      return daysBetween(before, day);
    });
  }
  expect([waits(false), waits(true)]).toEqual([
    [2, 9, 23],
    [4, 31, 173],
  ]);
});

test('a miss is due the next day, whatever the guardian heard', () => {
  const log = [
    answered('exercise:601', DAY, false),
    answered('exercise:601', DAY, true, { occasion: 'again' }),
  ];
  expect([ranked(log, DAY).at(-1).id, ranked(log, addDays(DAY, 1))[0].id]).toEqual([
    'exercise:601',
    'exercise:601',
  ]);
});

test('each recall makes the wait longer, and repeating it on one day does not', () => {
  const dueAfter = (log) => scheduleFrom(log, LATER).memories.get('statement:1').due;
  const once = [answered('statement:1', DAY, true)];
  const second = dueAfter(once);
  expect(daysBetween(second, dueAfter([...once, answered('statement:1', second, true)]))).toBeGreaterThan(
    daysBetween(DAY, second),
  );
  expect(dueAfter([...once, ...once, ...once])).toBe(second);
});

test('an answer given under a wrong clock does not outrank a real one', () => {
  const log = [answered('snippet:1', '2028-01-01', true), answered('snippet:1', DAY, false)];
  expect(scheduleFrom(log, DAY).memories.get('snippet:1')).toMatchObject({
    isMissed: true,
    due: addDays(DAY, 1),
  });
});

test('an answer given under a wrong clock still counts, and comes up for review as time goes on', () => {
  const log = [answered('statement:1', '2028-03-01', true), answered('statement:2', DAY, true)];
  const { memories } = scheduleFrom(log, LATER);
  expect(memories.get('statement:1').due).toBe(memories.get('statement:2').due);
});

test('two devices agree, in whatever order their answers arrive', () => {
  const answer = fc
    .tuple(fc.nat(5), fc.nat(30), fc.boolean())
    .map(([id, day, isRight]) => answered(CATALOGUE[id].id, addDays(DAY, day), isRight));
  fc.assert(
    fc.property(fc.array(answer, { maxLength: 30 }), fc.nat(), (log, seed) => {
      expect(scheduleFrom(seededRandom(seed).shuffle(log), LATER)).toEqual(scheduleFrom(log, LATER));
    }),
  );
});
