import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BANK, GUESSERS, learner, OUTLINE, playLesson, progressOn, study } from '../../bench/learners';
import { range } from '../../src/core/lists';
import { appendMove } from '../../src/core/move-list';
import { seededRandom } from '../../src/core/random';
import { answerMove } from '../../src/games/lesson/rules/answering';
import { chooseQuestions } from '../../src/games/lesson/rules/choose';
import { dealLesson } from '../../src/games/lesson/rules/deal';
import { applyLessonMove, owed, seenIn, suspectsIn } from '../../src/games/lesson/rules/lesson';
import { describeLeft } from '../../src/games/lesson/rules/narration';
import { makeLessonMove, parseLessonMove } from '../../src/games/lesson/rules/notation';
import { answersInLesson, lessonResult, LESSONS, replayLesson } from '../../src/games/lesson/rules/record';
import { hasPoint } from '../../src/island/rules/grid';
import { lineOrder } from '../../src/questions/forms/order/rules';
import { listingOf } from '../../src/questions/python/catalogue';
import { scheduleFrom } from '../../src/questions/python/schedule';
import { questionOf } from '../../src/questions/python/wording';
import { judge } from '../../src/questions/rules/judge';

const UNTOUCHED = progressOn('2027-01-01');
const SMALL = {
  size: 5,
  treasure: 'C4',
  stops: [
    { at: 'C2', id: 'statement:1', answer: { form: 'true-false', value: true } },
    { at: 'C1', id: 'snippet:2', answer: { form: 'text', value: '9' } },
  ],
};
const played = (moves, outcome) => replayLesson({ ...SMALL, moves, result: outcome && { outcome } });

test('an answer lifts the fog, and the chest waits for every question', () => {
  expect(played('C1')).toBeUndefined();
  expect(played('C2 . C1')).toBeUndefined();
  expect(played('C4 C2 1+0=T+ . C4').outcome).toBeNull();
  expect(played('C2 1+0=T+ . C1 2+0="9"+ . C4', 'won').outcome).toBe('won');
});

test('the guardian asks each miss until it is right, and that does not change the score', () => {
  const missed = 'C2 1+0=F- . C1 2+0="8"- . C4';
  expect(owed(played(`${missed} 3+0=F- .`)).map(({ id }) => id)).toEqual(['snippet:2', 'statement:1']);
  const moves = `${missed} 3+0=F- . 4+0="9"+ . 5+0=T+ .`;
  const answers = LESSONS.answers({ ...SMALL, moves, result: { outcome: 'won' } });
  expect(answers.map(({ at, isRight, occasion }) => [at, isRight, occasion])).toEqual([
    [1000, false, undefined],
    [2000, false, undefined],
    [3000, false, 'again'],
    [4000, true, 'again'],
    [5000, true, 'again'],
  ]);
});

test('a placement asks nothing beyond a second miss, has no guardian, and schedules no miss', () => {
  const stops = [...SMALL.stops, { ...SMALL.stops[0], at: 'B3', id: 'statement:3' }];
  const record = {
    ...SMALL,
    stops,
    mode: 'placement',
    moves: 'C2 1+0=?- . C1 2+0=?- . C4',
    result: { outcome: 'won' },
  };
  expect(lessonResult(replayLesson(record))).toEqual({ outcome: 'won', right: 0, asked: 2 });
  expect(scheduleFrom(LESSONS.answers(record), '2027-01-01').memories.size).toBe(0);
});

test('whichever obstacle is chosen, every answer narrows the treasure down and the lesson replays', () => {
  const questions = [...BANK.values()].map(questionOf);
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 20 }), (seed, count) => {
      const random = seededRandom(seed);
      const record = dealLesson(random.shuffle(questions).slice(0, count), random);
      let lesson = replayLesson(record);
      const play = (move) => {
        lesson = applyLessonMove(lesson, move).state;
        record.moves = appendMove(record.moves, makeLessonMove(move, record.size));
      };
      for (let done = 0; done < count; done++) {
        const before = suspectsIn(lesson).length;
        const inSight = lesson.island.stops.filter(
          ({ at, question }) =>
            hasPoint(seenIn(lesson), at) && !lesson.replies.some((reply) => reply.question === question),
        );
        const { at, question } = random.pick(inSight);
        play({ kind: 'go', to: at });
        play(answerMove(lesson, question.answer.value, new Date(5000)));
        play({ kind: 'close' });
        expect([
          suspectsIn(lesson).length < before,
          hasPoint(suspectsIn(lesson), lesson.island.treasure),
          lesson.replies.at(-1).verdict,
        ]).toEqual([true, true, 'right']);
      }
      expect(suspectsIn(lesson)).toHaveLength(1);
      expect(replayLesson(record)).toEqual(lesson);
    }),
    { numRuns: 25 },
  );
});

test('any typing is one move, and comes back the same', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (attempt) => {
      const move = { kind: 'answer', attempt, verdict: 'wrong', at: 1_800_000_000_000, zone: -210 };
      expect(parseLessonMove(makeLessonMove(move, 5), 5)).toEqual(move);
    }),
  );
});

test('lines are never offered in an order that is right, and any right order is accepted', () => {
  for (const exercise of [...BANK.values()].filter(({ form }) => form === 'order')) {
    const { answer } = questionOf(exercise);
    expect(exercise.orders.filter((order) => judge(answer, order) !== 'right')).toEqual([]);
    for (let seed = 0; seed < 30; seed++)
      expect(exercise.orders).not.toContain(lineOrder(answer, seed).join(''));
  }
});

test('chosen topics share a lesson, and a placement types one answer for each of the first chapters', () => {
  const choose = (request) => chooseQuestions(request, UNTOUCHED, seededRandom(1));
  const chosen = choose({ mode: 'topics', topics: ['lists', 'classes'], count: 10 });
  expect(new Set(chosen.map(({ topic }) => topic))).toEqual(new Set(['lists', 'classes']));
  expect(chosen.filter(({ form }) => form === 'true-false').length).toBeLessThanOrEqual(2);
  expect(choose({ mode: 'placement' }).map(({ chapter, form }) => [chapter, form])).toEqual(
    OUTLINE.slice(0, 20).map(({ id }) => [id, 'typed']),
  );
});

test('a backlog from the hunt takes only part of a review, and leaves room for the course', () => {
  const log = range(1, 160).map((id) => ({
    question: `statement:${id}`,
    at: 0,
    day: '2026-01-01',
    isRight: false,
  }));
  const chosen = chooseQuestions({}, progressOn('2027-06-01', log), seededRandom(1));
  expect(chosen.map(({ form }) => form === 'true-false')).toEqual(range(1, 10).map((place) => place <= 6));
});

test('a review never asks what has not been taught, nor a question as it was asked the last time', () => {
  const steps = OUTLINE.flatMap((chapter) => chapter.steps.map(({ id }) => id));
  const lastAsked = new Map();
  for (const { lesson } of study(40, learner(0.55, 4), 1)) {
    const taught = progressOn(answersInLesson(lesson)[0].day).rounds.size;
    for (const { id, variant = 0 } of lesson.island.stops.map(({ question }) => question)) {
      const {
        chapter,
        after = OUTLINE.find((each) => each.id === chapter).steps.at(-1).id,
        variants,
      } = listingOf(id);
      expect(steps.indexOf(after)).toBeLessThan(taught);
      expect(Boolean(variants) && variant === lastAsked.get(id)).toBe(false);
      lastAsked.set(id, variant);
    }
  }
  expect(new Set(lastAsked.values()).size).toBeGreaterThan(3);
});

test('a lesson keeps the variant that it asked, and one count of what is left', () => {
  const stops = [{ ...SMALL.stops[0], variant: 2 }, SMALL.stops[1]];
  expect(replayLesson({ ...SMALL, stops, moves: '' }).island.stops[0].question.variant).toBe(2);
  const left = ['', 'C2 1+0=F- .', 'C2 1+0=F- . C1 2+0="9"+ .', 'C2 1+0=T+ . C1 2+0="9"+ .'];
  expect(left.map((moves) => describeLeft(played(moves)))).toEqual([
    '2 to go',
    '1 to go',
    '1 to go',
    'the chest to open',
  ]);
});

test('a guesser always reaches the chest, and a learner is not buried in reviews', () => {
  expect(playLesson({}, progressOn('2027-02-01'), GUESSERS['At random'], seededRandom(1)).outcome).toBe(
    'won',
  );
  const days = study(20, learner(0.55, 4), 1);
  expect(days.filter(({ due }) => due > 30)).toEqual([]);
});

test('an answer keeps the day on which it was given, wherever it is looked at', () => {
  const evening = (Date.parse('2027-03-02T03:00Z') / 1000).toString(36);
  const dayIn = (zone) => LESSONS.answers({ ...SMALL, moves: `C2 ${evening}${zone}=T+` })[0].day;
  expect(['-480', '+0'].map(dayIn)).toEqual(['2027-03-01', '2027-03-02']);
});

test('a replay keeps the verdict that was given, whatever today’s marking would say', () => {
  expect(played('C2 1+0=F+ . C1 2+0="9"-').replies.map(({ verdict }) => verdict)).toEqual(['right', 'wrong']);
});
