import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { AS_SET, findCodes, makeCode, markOf, parseCode, UNANSWERED } from '../../src/classroom/rules/code';
import { reportCsv } from '../../src/classroom/rules/csv';
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { finishItem } from '../../src/classroom/rules/finish';
import { addressOfWork, unpackWork } from '../../src/classroom/rules/link';
import { markersFor, marksToKeep } from '../../src/classroom/rules/marks';
import { makeReport, remarkOn } from '../../src/classroom/rules/report';
import { mostMissedFirst } from '../../src/classroom/rules/tally';
import { drawItems } from '../../src/classroom/rules/work';
import { workFile } from '../../src/classroom/rules/work-file';
import { range } from '../../src/core/lists';
import { appendMove } from '../../src/core/move-list';
import { seededRandom } from '../../src/core/random';
import { answerMove } from '../../src/games/lesson/rules/answering';
import { codeFor, dealAttempt, dealNextAttempt } from '../../src/games/lesson/rules/attempt';
import { chooseFromPack } from '../../src/games/lesson/rules/choose';
import { dealLesson } from '../../src/games/lesson/rules/deal';
import { applyLessonMove, nextGoal, owed, questionHere } from '../../src/games/lesson/rules/lesson';
import { makeLessonMove } from '../../src/games/lesson/rules/notation';
import { answersInLesson, replayLesson } from '../../src/games/lesson/rules/record';
import { askAll } from '../../src/questions/asking';
import { optionOrder } from '../../src/questions/forms/choice/rules';
import { joining } from '../../src/questions/own/item';
import { askOwn, idsOf, poserFor } from '../../src/questions/own/posing';
import { scheduleFrom } from '../../src/questions/python/schedule';
import { judge } from '../../src/questions/rules/judge';
import { damaged } from '../damage';
import { ITEMS } from './sample';

const WORK = { id: 'abc-1', title: 'Boats <&> "ropes"', items: drawItems(ITEMS, 8, seededRandom(1)) };
const QUESTIONS = await askAll(WORK.items);
const RIGHT = QUESTIONS.map(({ answer }) => answer.value);

const code = (name, more = {}) =>
  makeCode({ mark: markOf(WORK.id), pupil: 1, name, attempt: 1, answers: RIGHT, ...more });

const reportOn = (codes) =>
  makeReport(
    {
      ...WORK,
      codes: codes.map((text) => ({ text, marks: marksToKeep(WORK.id, markersFor(WORK, QUESTIONS), text) })),
      rulings: new Map(),
      dropped: [],
    },
    markersFor(WORK, QUESTIONS),
  );

test.each([
  ['New York', [' new  YORK. ', 'Ｎew York'], ['NewYork', 'New Yorks', '']],
  ['l’été', ["L'été", 'l’e\u0301te\u0301'], ['l’ete']],
  ['1,000', ['1000', '1 000', '1000.0', '1e3', '+1000'], ['1', '100']],
  ['1', ['1.000', '1,0', '01'], ['1,000', '10']],
  ['0.5', ['.5', '0,50', '1/2'], ['5', '-0.5']],
  ['3.142', ['3,142'], ['3142']],
  ['1/2', ['1 / 2', '0.5'], ['2/4']],
  ['1 1/2', ['1  1/2'], ['11/2']],
  ['25.00%', ['25%', '25,0 %'], ['25', '0.25%']],
  ['£1.50', ['£1.5'], ['$1.50']],
  ['2.5 m/s', ['2,50m/s'], ['2.5 m']],
  ['0, 25', ['0,25', '0 25'], ['0.25', '025']],
  ['¿Cómo estás?', ['cómo estás'], ['como estas']],
  ['-3', ['−3'], ['3']],
  ['0.3 ± 0.1', ['0.2', '0.4'], ['0.41']],
  ['-5..5', ['-5', '0', '4,9'], ['6']],
])('%j is typed as %j, and not as %j', (right, forgiven, wrong) => {
  const { answer } = askOwn({ form: 'typed', text: 'Well?', accepted: [right] }, 'own:');
  expect([...forgiven, ...wrong].filter((typed) => judge(answer, typed) === 'right')).toEqual(forgiven);
});

test('code, and a fraction that is the point of the question, are not forgiven', () => {
  const verdicts = (own, ...typed) =>
    typed.map((each) => judge(askOwn({ form: 'typed', ...own }, 'own:').answer, each));
  expect(
    verdicts(
      { text: '?', accepted: ["f('A', 3.0)"], isCode: true },
      'f(‘A’, 3.0) ',
      "f('a', 3.0)",
      "f('A', 3)",
    ),
  ).toEqual(['right', 'wrong', 'wrong']);
  expect(verdicts({ text: 'Write 1/2 as a decimal.', accepted: ['0.5'] }, '.50', '1/2')).toEqual([
    'right',
    'wrong',
  ]);
});

test('options that speak of each other keep their order', () => {
  for (const last of ['All of the above', 'Both A and B']) {
    const { wording } = askOwn({ form: 'choice', text: '?', options: ['x', 'y', last], right: [2] }, 'own:');
    expect(new Set(range(1, 9).map((seed) => optionOrder(wording, seed).join('')))).toEqual(new Set(['012']));
  }
});

test.each([
  ['Which?', ['Sun', 'Moon', 'Both 1 and 2'], 'numbers'],
  ['1. It is hot.\n2. It is far.\nWhich are true?', ['1 only', '2 only', 'Both 1 and 2'], 'letters'],
  ['¿Cuál?', ['Sol', 'Luna', 'Todas las anteriores'], 'letters'],
  ['Lequel ?', ['Soleil', 'Lune', 'Aucune des réponses ci-dessus'], 'letters'],
  ['Was?', ['Sonne', 'Mond', 'A und B'], 'letters'],
  ['Qual?', ['Sol', 'Lua', 'Nenhuma das anteriores'], 'letters'],
  ['The roots?', ['1 and 2', '2 and 3', '3 and 4'], undefined],
])('for %j, the options %j are labelled with %s', (text, options, labels) => {
  expect(askOwn({ form: 'choice', text, options, right: [0] }, 'own:').wording.labels).toBe(labels);
});

test('“All of the above” is never first, and no wrong option is worth the same as another', () => {
  const choice = (text, options, right = [0]) => finishItem({ form: 'choice', text, options, right });
  expect(choice('Which?', ['All of the above', 'x', 'y'])).toMatchObject({
    options: ['x', 'y', 'All of the above'],
    right: [2],
  });
  expect(choice('1/4 + 1/4?', ['1/2', '2/4', '3/4']).problem).toBe(
    'The options “1/2” and “2/4” are equal in value. Change one of them.',
  );
  expect(choice('1/4 + 1/4?', ['1/2', '2/4', '3/4'], [0, 1]).right).toEqual([0, 1]);
  expect(choice('Simplify 4/8.', ['1/2', '2/4', '3/4']).right).toEqual([0]);
  const sums = [
    ['1/4 + 1/4', '2/4'],
    ['1/3 + 1/6', '1/2'],
    ['1/2 + 1/4', '3/4'],
  ].map(([text, definition]) => ({ form: 'term', text, definition, asked: 'choice' }));
  expect(sums.map(poserFor(sums)).map(({ options }) => options.length)).toEqual([2, 2, 2]);
});

test('a pupil is told what to type, and that capitals count, before answering', () => {
  const terms = [
    ['homozygous dominant', 'AA'],
    ['keel', 'the spine of a hull'],
  ].map(([text, definition]) => ({ form: 'term', text, definition, asked: 'typed' }));
  const told = (term) => askOwn(poserFor(terms)(term), 'own:').wording.instruction;
  expect([told(terms[0]), told(terms[1]), told({ ...terms[1], asked: 'reversed' })]).toEqual([
    'Type the definition. Capitals count.',
    'Type the definition.',
    'Type the term.',
  ]);
  expect(joining([{ ...terms[0], asked: 'choice' }], terms)[0].asked).toBe('typed');
});

test('a term is never offered another of its own meanings as wrong', () => {
  const terms = [
    ['bow', 'front'],
    ['bow', 'knot'],
    ['prow', 'Front'],
    ['aft', 'rear'],
  ].map(([text, definition]) => ({ form: 'term', text, definition, asked: 'choice' }));
  expect(poserFor(terms)(terms[0]).options).toEqual(['front', 'rear']);
  expect(poserFor(terms)({ ...terms[0], asked: 'reversed' })).toMatchObject({
    text: 'front',
    accepted: ['bow', 'prow'],
  });
});

test('a pack is studied by the schedule: a miss is due first, and what is known goes last', () => {
  const ids = idsOf(ITEMS);
  const log = [
    { question: ids[0], isRight: true },
    { question: ids[3], isRight: false },
  ].map((each) => ({ ...each, at: Date.UTC(2027, 0, 1, 12), day: '2027-01-01' }));
  const chosen = chooseFromPack(ITEMS, scheduleFrom(log, '2027-01-02'));
  expect(chosen.map(({ id }) => ids.indexOf(id))).toEqual([3, 1, 2, 4, 5, 6, 7, 0]);
});

describe('a link', () => {
  const packed = async (holder) => findPackedWork(`#${await addressOfWork(WORK, holder)}`, holder);

  test('for pupils is not the teacher’s, whatever address it is given', async () => {
    expect(await unpackWork(await packed('teacher'), 'teacher')).toEqual(WORK);
    expect((await unpackWork(await packed('pupil'), 'teacher')).problem).toMatch(
      /not a whole teacher’s link/,
    );
  });

  test.each([
    ['items', `["a-1","T"${',0'.repeat(5_000_000)}]`],
    ['options', `["a-1","T",{"form":"choice","options":[0${',0'.repeat(5_000_000)}]}]`],
    ['bars', `["a-1","T","0Q${'|a'.repeat(5_000_000)}"]`],
    ['brackets', '['.repeat(10_000_000)],
  ])('that unpacks to millions of %s is refused', async (_, json) => {
    expect((await unpackWork(`1${deflateSync(json).toString('base64url')}z`, 'pupil')).problem).toMatch(
      /damaged/,
    );
  });

  test('carries the whole assignment, and so does its file', async () => {
    const file = workFile(WORK.title, `https://example.org/#${await addressOfWork(WORK, 'pupil')}`, 'pupil');
    expect(await unpackWork(findPackedWork(file, 'pupil'), 'pupil')).toEqual(WORK);
    expect(file).not.toContain('<&>');
  });

  test('keeps every field of a choice, however plain the rest of it is', async () => {
    const work = {
      ...WORK,
      items: [{ form: 'choice', text: '?', options: ['a', 'b'], right: [0], isUnshuffled: true }],
    };
    expect(
      await unpackWork(findPackedWork(`#${await addressOfWork(work, 'pupil')}`, 'pupil'), 'pupil'),
    ).toEqual(work);
  });

  test('that is damaged opens as it was, or says so', async () => {
    await fc.assert(
      fc.asyncProperty(damaged(await packed('pupil')), async (text) => {
        expect([WORK, { problem: expect.stringMatching(/damaged|newer/) }]).toContainEqual(
          await unpackWork(text, 'pupil'),
        );
      }),
    );
  });

  test('that unpacks to far too much is refused', async () => {
    const bomb = deflateSync(
      JSON.stringify([WORK.id, WORK.title, ...WORK.items]) + ' '.repeat(50_000_000),
    ).toString('base64url');
    expect((await unpackWork(`1${bomb}z`, 'pupil')).problem).toMatch(/damaged/);
  });
});

describe('a code', () => {
  const given = fc.oneof(
    fc.nat(11),
    fc.constantFrom(true, false, null, UNANSWERED, AS_SET),
    fc.string({ unit: 'grapheme', maxLength: 30 }),
  );
  const handIn = fc.record({
    mark: fc.nat(2 ** 25 - 1),
    pupil: fc.nat(2 ** 20 - 1),
    name: fc.string({ unit: 'grapheme' }),
    attempt: fc.integer({ min: 1, max: 5000 }),
    answers: fc.array(given, { maxLength: 60 }),
  });

  test('is found whole in any text, in any case, even wrapped by an email', () => {
    fc.assert(
      fc.property(handIn, fc.string(), fc.string(), (sent, before, after) => {
        const whole = makeCode(sent);
        const { codes } = findCodes(
          `${before}${whole}${after}\n${whole.toLowerCase().replace(/.{30}/g, '$&\r\n> ')} thanks`,
        );
        expect(codes.map(parseCode)).toEqual([sent]);
      }),
    );
  });

  test.each(['OG1-', 'FOG1 ', 'FOG1\\-', 'fog1–', 'FOG1', ''])(
    'is known by its check when it begins %j',
    (prefix) => {
      expect(findCodes(`Ada: ${prefix}${code('Ada').slice(5)} done`)).toEqual({
        codes: [code('Ada')],
        damaged: [],
      });
    },
  );

  test('that is damaged is never taken for another, and spoils no other', () => {
    fc.assert(
      fc.property(damaged(code('Ben').slice(5)), (rest) => {
        const { codes, damaged: lines } = findCodes(`${code('Ada')} FOG1-${rest} ${code('Cyd')}`);
        expect(codes).toEqual(
          (lines.length > 0 ? ['Ada', 'Cyd'] : ['Ada', 'Ben', 'Cyd']).map((name) => code(name)),
        );
      }),
    );
  });

  test('holds each first answer in the assignment’s order, whatever order the pupil met them in', () => {
    const orders = range(1, 6).map((seed) => {
      const random = seededRandom(seed);
      const first = dealAttempt(
        QUESTIONS,
        { id: WORK.id, title: WORK.title, name: 'Ada', pupil: 7, attempt: 1 },
        random,
      );
      const record = dealNextAttempt(first, random);
      let lesson = replayLesson(record);
      const play = (move) => {
        lesson = applyLessonMove(lesson, move).state;
        record.moves = appendMove(record.moves, makeLessonMove(move, record.size));
      };
      for (const _ of QUESTIONS) {
        play({ kind: 'go', to: nextGoal(lesson) });
        const { id, answer } = questionHere(lesson);
        play(answerMove(lesson, id === QUESTIONS[3].id ? 'stern' : answer.value, new Date(0)));
        play({ kind: 'close' });
      }
      play({ kind: 'go', to: nextGoal(lesson) });
      play(answerMove(lesson, 'bow', new Date(0)));
      const [
        {
          handIn: { attempt },
          marks,
        },
      ] = reportOn([codeFor(record, replayLesson(record))]).entrants;
      expect([attempt, marks.map(({ outcome, answer }) => outcome === 'right' || answer)]).toEqual([
        2,
        RIGHT.map((_, place) => place !== 3 || 'stern'),
      ]);
      return String(record.work.order);
    });
    expect(new Set(orders).size).toBe(6);
  });
});

test('the largest assignment has an island', () => {
  const questions = range(1, 60).map((n) => ({ id: `own:${n}`, own: ITEMS[2] }));
  const record = dealAttempt(
    questions,
    { id: 'a-1', title: 'All', name: 'Ada', pupil: 1, attempt: 1 },
    seededRandom(1),
  );
  expect(replayLesson(record).island.stops).toHaveLength(60);
});

describe('the report', () => {
  const report = reportOn([
    code('Sam', { attempt: 2 }),
    code('Sam', { answers: RIGHT.with(0, 0).with(3, '=1+1') }),
    code('Sam', { pupil: 2, answers: RIGHT.with(3, '-stern\n@aft').with(1, '0') }),
    code('=Cmd', { answers: RIGHT.with(3, '1/2').with(7, UNANSWERED) }),
    code('Zed', { mark: 5 }),
  ]);

  test('counts each pupil’s first attempt once, and shows the rest for what they are', () => {
    expect(report.entrants.map((each) => [each.label, each.right, remarkOn(each)])).toEqual([
      ['=Cmd', 6, 'Stopped with 1 left'],
      ['Sam (1)', 6, 'Namesake, or another device'],
      ['Sam (1)', 8, 'Attempt 2, not counted'],
      ['Sam (2)', 6, 'Namesake, or another device'],
    ]);
    expect([report.pupils, report.strays.map(({ name }) => name)]).toEqual([3, ['Zed']]);
    expect(mostMissedFirst(report.questions).slice(0, 3)).toMatchObject([
      { number: 4, missed: 3 },
      {
        number: 1,
        groups: [
          { answer: 'Right', count: 1 },
          { answer: 'Left', count: 2 },
        ],
      },
      {
        number: 2,
        groups: [
          { answer: 'Bowline', count: 1 },
          { answer: 'Bowline and Reef', count: 2 },
        ],
      },
    ]);
  });

  test('exports what people wrote as text', () => {
    const rows = Papa.parse(reportCsv(report), { skipEmptyLines: true }).data;
    expect(rows.slice(1).map((row) => [row[0], row[3], row[8], row[16]])).toEqual([
      ["'=Cmd", '6', '0', "'1/2"],
      ['Sam (1)', '6', '0', "'=1+1"],
      ['Sam (1)', '8', '1', 'bow'],
      ['Sam (2)', '6', '0', "'-stern\n'@aft"],
    ]);
  });
});

test('only in Study can a learner say that they were right, and it is kept and counts for the schedule', () => {
  function missed(more) {
    const record = { ...dealLesson([QUESTIONS[3]], seededRandom(1)), ...more };
    let lesson = replayLesson(record);
    for (const next of [
      () => ({ kind: 'go', to: nextGoal(lesson) }),
      () => answerMove(lesson, 'bows', new Date(0)),
    ]) {
      const move = next();
      lesson = applyLessonMove(lesson, move).state;
      record.moves = appendMove(record.moves, makeLessonMove(move, record.size));
    }
    return { ...record, moves: appendMove(record.moves, makeLessonMove({ kind: 'claim' }, record.size)) };
  }
  const studied = replayLesson(missed({ pack: { id: 'a-1', title: 'Boats' } }));
  expect([answersInLesson(studied).map(({ isRight }) => isRight), owed(studied)]).toEqual([[true], []]);
  expect(
    replayLesson(missed({ work: { ...WORK, name: 'Ada', pupil: 1, attempt: 1, order: [0] } })),
  ).toBeUndefined();
});
