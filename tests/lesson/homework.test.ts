import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findCodes, parseCode, UNANSWERED } from '../../src/classroom/rules/code';
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { addressOfWork, unpackWork } from '../../src/classroom/rules/link';
import { unpackPrograms } from '../../src/classroom/rules/programs';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { codeFor, dealAttempt, dealNextAttempt } from '../../src/games/lesson/rules/attempt';
import { answersOnPaper, codeOfHomework } from '../../src/games/lesson/rules/handing-in';
import { beginning, HOMEWORK } from '../../src/games/lesson/rules/homework';
import { replayLesson } from '../../src/games/lesson/rules/record';
import { editOf, emptyDocument, mergeDocuments } from '../../src/logbook/rules/document';
import { askAll } from '../../src/questions/asking';

const OWN = {
  title: 'Double',
  task: 'Print twice what is typed.',
  start: '',
  solution: 'print(2 * int(input()))',
  hints: ['Use `int`.'],
  trials: [
    { typed: ['2'], prints: '4' },
    { typed: ['4321'], prints: '8642', isKeptBack: true },
  ],
};

const PLAIN = { id: 'abc-1', title: 'Week 3', items: [{ form: 'python', id: 'snippet:2', variant: 1 }] };
const WORK = {
  ...PLAIN,
  tasks: [{ step: 'ahoy' }, OWN],
  topics: ['Loops'],
  language: 'fr',
  due: '2027-01-09',
};

describe('a link', () => {
  const opened = async (work, holder) =>
    unpackWork(findPackedWork(`#${await addressOfWork(work, holder)}`, holder), holder);
  const inside = async (work, holder) =>
    inflateSync(
      Buffer.from((await addressOfWork(work, holder)).split('=')[1].slice(1, -1), 'base64url'),
    ).toString();
  const kept = { ...WORK, classId: 'year-9', excused: ['sam'], codes: [{ text: 'FOG1-' }] };

  test('for pupils has the tasks, the due day and the language, and nothing that is kept back', async () => {
    expect(await opened(kept, 'pupil')).toEqual({
      ...WORK,
      topics: undefined,
      tasks: [WORK.tasks[0], { ...OWN, solution: '', trials: [OWN.trials[0]], hasMoreTrials: true }],
    });
    expect(await inside(kept, 'pupil')).not.toMatch(/year-9|sam|FOG1|Loops|4321|8642|input\(/);
  });

  test('for the teacher has all the work, and no class', async () => {
    expect(await opened({ ...kept, test: [[]] }, 'teacher')).toEqual({ ...WORK, test: [[]] });
    expect(await inside(kept, 'teacher')).not.toMatch(/year-9|sam|FOG1/);
  });

  test('for plain work holds no more than it did', async () => {
    expect(JSON.parse(await inside(PLAIN, 'pupil'))).toEqual([PLAIN.id, PLAIN.title, ...PLAIN.items]);
  });
});

describe('homework’s code', () => {
  const homework = { work: WORK, name: 'Sam', pupil: 7 };
  const done = (code) => ({
    answers: [true],
    programs: [
      { code: '', hints: 0 },
      { code, hints: 1 },
    ],
  });
  const first = codeOfHomework(homework, done('print(4)'), '2027-01-05');

  test('carries the programs, and is the same for the same work on any later day', () => {
    expect(unpackPrograms(parseCode(first.code).programs, 2)).toEqual(done('print(4)').programs);
    expect(codeOfHomework({ ...homework, ...first }, done('print(4)'), '2027-02-01')).toEqual(first);
  });

  test('has the next number and that day once a program changes, even back again', () => {
    const second = codeOfHomework({ ...homework, ...first }, done('print(5)'), '2027-01-06');
    const third = codeOfHomework({ ...homework, ...second }, done('print(4)'), '2027-01-07');
    expect([first, second, third].map(({ code }) => parseCode(code))).toMatchObject([
      { attempt: 1, day: '2027-01-05', pupil: 7 },
      { attempt: 2, day: '2027-01-06' },
      { attempt: 3, day: '2027-01-07' },
    ]);
  });

  test('is refused where a teacher could not read all of it', () => {
    const random = seededRandom(1);
    const noise = (length) =>
      range(1, length)
        .map(() => random.int(0, 35).toString(36))
        .join('');
    const made = (programs) =>
      codeOfHomework(
        homework,
        { answers: [], programs: programs.map((code) => ({ code, hints: 0 })) },
        '2027-01-05',
      );
    const { code } = made([noise(50_000)]);
    expect(findCodes(code).codes).toEqual([code]);
    expect(made([noise(70_000)]).problem).toMatch(/too long/);
    expect(made(range(1, 5).map((n) => String(n).repeat(90_000))).problem).toMatch(/too long/);
  });

  test('for a test leaves out an answer that is half made', () => {
    const answers = { 0: { attempt: 'A-', isWhole: false }, 2: { attempt: false, isWhole: true } };
    expect(answersOnPaper({ work: { questions: [{}, {}, {}] }, answers })).toEqual([
      UNANSWERED,
      UNANSWERED,
      false,
    ]);
  });
});

test('an attempt’s code has the pupil’s own date, unless an earlier release began it', async () => {
  const questions = await askAll([{ form: 'true-false', text: 'Yes?', isTrue: true }]);
  const pupil = { id: 'abc-1', title: 'T', name: 'Sam', pupil: 1, attempt: 1 };
  const dealt = dealAttempt(questions, pupil, seededRandom(1), 'fr');
  const lateAtNight = (Date.UTC(2027, 0, 5, 23) / 1000).toString(36);
  const record = { ...dealt, moves: `${dealt.stops[0].at} ${lateAtNight}+120=T+` };
  const older = { ...record, work: { ...record.work, isDated: undefined } };
  expect([record, older].map((each) => parseCode(codeFor(each, replayLesson(each))).day)).toEqual([
    '2027-01-06',
    undefined,
  ]);
  expect(dealNextAttempt(older, seededRandom(2))).toMatchObject({ language: 'fr', work: { isDated: true } });
});

test('homework that was begun on two devices keeps its first number, and when it was first begun', () => {
  const begun = (pupil, now) =>
    editOf(emptyDocument(HOMEWORK, 'a-1'), beginning(WORK, { name: 'Sam', pupil }, now), now);
  expect(HOMEWORK.view(mergeDocuments(begun(7, 2000), begun(8, 1000)))).toMatchObject({
    pupil: 8,
    begunAt: 1000,
  });
});
