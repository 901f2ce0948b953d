// A test's link holds no answers, and its marks are the same as if it had.
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import OUTLINE from 'virtual:outline';
import { describe, expect, test } from 'vitest';
import { AS_SET } from '../../src/classroom/rules/code';
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { addressOfPaper, addressOfWork, unpackWork } from '../../src/classroom/rules/link';
import { markerFor, markersFor } from '../../src/classroom/rules/marks';
import { drawItems } from '../../src/classroom/rules/work';
import { addressForPupils, ordersForTest, paperOf } from '../../src/classroom/sending';
import { groupBy, minBy, range, sum } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { linesOf } from '../../src/learn/exercises/printing';
import { fetchStep } from '../../src/learn/shelf';
import { visitsOf } from '../../src/learn/worlds/commands';
import { askAll } from '../../src/questions/asking';
import { optionOrder } from '../../src/questions/forms/choice/rules';
import { FORMS } from '../../src/questions/forms/list';
import { choiceOrder } from '../../src/questions/forms/matching/rules';
import { lineOrder } from '../../src/questions/forms/order/rules';
import { attemptOf } from '../../src/questions/forms/parts';
import { stepOrder } from '../../src/questions/forms/sequence/rules';
import { fetchTopic } from '../../src/questions/library';
import { askOwn } from '../../src/questions/own/posing';
import { TOPICS } from '../../src/questions/python/exercise';
import { questionOf, wordExercise } from '../../src/questions/python/wording';
import { orderToSeal, seal, toAsk, toPrint } from '../../src/questions/rules/sealing';

const asked = (exercise) => ({ ...questionOf(exercise), wording: wordExercise(exercise) });
const sealed = (question) => seal(question, orderToSeal(question));
const own = (item) => askOwn({ text: 'Which?', ...item }, 'own:');
const BANK = (await Promise.all(TOPICS.map(fetchTopic))).flat();

const ON_SCREEN = {
  choice: ({ wording }, seed) => optionOrder(wording, seed),
  matching: ({ answer }, seed) => choiceOrder(answer, seed),
  sequence: ({ answer }, seed) => stepOrder(answer, seed),
  order: ({ answer }, seed) => lineOrder(answer, seed),
};

const unpacked = (address) =>
  inflateSync(Buffer.from(address.split('=')[1].slice(1, -1), 'base64url')).toString();
const workOf = async (items, tasks) => ({
  id: 'abc-1',
  title: 'Test',
  items,
  tasks,
  test: await ordersForTest(items),
});
const linkOf = async (items, tasks) => unpacked((await addressForPupils(await workOf(items, tasks))).address);

const Word = fc.stringMatching(/^[A-Za-z\d]{1,6}$/);
const Words = fc.uniqueArray(Word, { minLength: 2, maxLength: 8 });
const some = (random, count) =>
  random
    .shuffle(range(0, count - 1))
    .slice(0, random.int(1, count))
    .toSorted();

/** Each writes one question from the same words, with whichever key and order chance gives it. */
const WRITERS = {
  choice: (words, random) => ({
    options: random.shuffle(words),
    right: some(random, words.length),
    replies: random.shuffle(words),
  }),
  'choice of several': (words, random) => ({ ...WRITERS.choice(words, random), needsAll: true }),
  'choice with “All of the above”': (words, random) => ({
    options: [...random.shuffle(words), 'All of the above', 'None of the above'],
    right: [random.int(0, words.length + 1)],
  }),
  'true-false': (_words, random) => ({ isTrue: random.pick([true, false]) }),
  typed: (words, random) => ({
    accepted: [random.pick([...words, 'NaCl', 'x = 1'])],
    alternatives: random.pick([words, undefined]),
    isCode: random.pick([true, undefined]),
  }),
  matching: (words, random) => ({
    pairs: random.shuffle([
      ...words.slice(0, 4).map((word) => ({ left: `Of ${word}`, right: random.pick(words) })),
      ...words.map((right) => ({ left: '', right })),
    ]),
  }),
  sequence: (words, random) => ({ steps: random.shuffle([...words, words[0]]) }),
};

const written = (name, words, seed) => ({
  form: name.split(' ')[0],
  text: 'Which?',
  why: `Because of ${seed}.`,
  ...WRITERS[name](words, seededRandom(seed)),
});

/** The same code and options, had another answer been the right one. */
function rekeyed(exercise, random) {
  const { form, does, wrong, code, colours } = exercise;
  const other = { ...exercise, id: 'exercise:0', variant: 9, why: 'Else.', trace: undefined };
  if (form === 'line') return { ...other, line: exercise.line + 1 };
  if (form === 'choice') {
    const [first, ...rest] = random.shuffle([does, ...wrong.map(([each]) => each)]);
    return { ...other, does: first, wrong: rest.map((each) => [each, 'No.']) };
  }
  if (form !== 'order') return { ...other, does: 'prints something else' };
  const order = random.shuffle([...code.split('\n').keys()]);
  const moved = (text) => order.map((place) => text.split('\n')[place]).join('\n');
  return { ...other, code: moved(code), colours: moved(colours), orders: [order.join('')] };
}

/** What a pupil who knows the answer presses, going by the words of their copy alone. */
function knowing({ answer, wording }, copy) {
  const named = ({ text, code }) => `${text} ${code}`;
  const option = (place) => copy.options.map(named).indexOf(named(wording.options[place]));
  if (copy.isSeveral)
    return Array.from(answer.value, option)
      .toSorted((a, b) => a - b)
      .join('');
  if (copy.options) return option(answer.value);
  if (copy.rows)
    return attemptOf(
      copy.rows.map((row) => copy.parts.indexOf(answer.pairs.find(({ left }) => left === row).right)),
    );
  if (copy.parts) return attemptOf(answer.steps.map((step) => copy.parts.indexOf(step)));
  if (copy.form !== 'order') return answer.value;
  return Array.from(answer.value, (line) =>
    copy.code.split('\n').indexOf(wording.code.split('\n')[line]),
  ).join('');
}

/** Whether the letters or numbers in a printed key, read off its worksheet, are marked right. */
function keyFits(question, seed) {
  const { key, ...sheet } = toPrint(question, seed, true);
  const { form } = sheet.answer;
  if (!ON_SCREEN[form]) return key === toPrint(question, seed, false).key;
  const signs = key.split(/[:;]/)[0].split(', ');
  const places = signs.map(
    (sign) => ON_SCREEN[form](sheet, seed)[Number(sign) ? sign - 1 : sign.charCodeAt(0) - 65],
  );
  const { isRightToday } = markerFor(question, 0, orderToSeal(question));
  if (form === 'choice' && !sheet.wording.isSeveral) return places.every(isRightToday);
  return isRightToday(form === 'choice' || form === 'order' ? places.join('') : attemptOf(places));
}

test('every form that can be set is tried here', () => {
  const tried = [...Object.keys(WRITERS), ...BANK.map((each) => questionOf(each).answer.form)];
  expect(Object.keys(FORMS).filter((form) => 'sealing' in FORMS[form] && !tried.includes(form))).toEqual([]);
});

describe.each(Object.keys(WRITERS))('%s', (name) => {
  test('the link is the same, byte for byte, whatever the key and however it was written', () =>
    fc.assert(
      fc.asyncProperty(Words, fc.nat(), fc.nat(), async (words, first, second) => {
        expect(await linkOf([written(name, words, first)])).toBe(
          await linkOf([written(name, words, second)]),
        );
      }),
      { numRuns: 15 },
    ));

  test('a right answer to the pupils’ copy is marked as one, and reads as in practice', () =>
    fc.assert(
      fc.property(Words, fc.nat(), (words, seed) => {
        const question = own(written(name, words, seed));
        const [marker, given] = [
          markerFor(question, 0, orderToSeal(question)),
          knowing(question, sealed(question)),
        ];
        expect(marker.isRightToday(given)).toBe(true);
        expect(marker.mark(given, true, new Map()).answer).toBe(
          markerFor(question, 0).mark(question.answer.value, true, new Map()).answer,
        );
      }),
      { numRuns: 30 },
    ));

  test('the printed sheet is the same whatever the key, and the printed key fits it', () =>
    fc.assert(
      fc.property(Words, fc.nat(), fc.nat(), (words, first, seed) => {
        const [one, other] = [first, seed].map((each) => own(written(name, words, each)));
        expect({ ...toPrint(one, seed, true), key: '' }).toEqual({ ...toPrint(other, seed, true), key: '' });
        expect(keyFits(one, seed)).toBe(true);
      }),
      { numRuns: 15 },
    ));

  test('no code can claim the answer as set, or break the marking', () => {
    const question = own(written(name, ['a', 'b', 'c'], 1));
    for (const test of [[orderToSeal(question)], [[99, 7]], []]) {
      const [marker] = markersFor({ test }, [question]);
      expect([AS_SET, 25, null, '', '9999', 'ZZZ', '-', '🐙'].filter(marker.isRightToday)).toEqual([]);
      for (const given of [AS_SET, 25, true, 'ZZZ'])
        expect(marker.mark(given, false, new Map()).answer).not.toContain('undefined');
    }
  });
});

describe('the whole bank', () => {
  const questions = BANK.map(asked);
  const copies = questions.map(sealed);

  test('gives the same link with other answers, explanations and ids', async () => {
    const random = seededRandom(1);
    const link = async (all) => unpacked(await addressOfPaper({ id: 'a-1', title: 'Bank', questions: all }));
    const others = BANK.map((each) => sealed(asked(rekeyed(each, random))));
    expect((await link(copies)) === (await link(others))).toBe(true);
  });

  test('has printed keys that fit', () =>
    expect(questions.filter((question, at) => !keyFits(question, at)).map(({ id }) => id)).toEqual([]));

  test('can be answered from the pupils’ copy', () => {
    const isRight = (question, at) =>
      markerFor(question, 0, orderToSeal(question)).isRightToday(knowing(question, copies[at]));
    expect(questions.filter((question, at) => !isRight(question, at)).map(({ id }) => id)).toEqual([]);
  });
});

describe('a guesser who goes by position does no better than chance', () => {
  const numbered = (count, write) =>
    range(1, 240).map((n) => own(write(range(10 * n, 10 * n + count - 1).map(String))));
  const ofBank = (form) => BANK.filter((each) => each.form === form).map(asked);
  const factorial = (count) => (count < 2 ? 1 : count * factorial(count - 1));

  // As a teacher would write them: the right one first, and steps and pairs in rising order.
  test.each([
    ['the bank’s options', ofBank('choice')],
    ['the bank’s lines', ofBank('order')],
    ['options', numbered(4, (options) => ({ form: 'choice', options, right: [0] }))],
    ['two steps', numbered(2, (steps) => ({ form: 'sequence', steps }))],
    ['three steps', numbered(3, (steps) => ({ form: 'sequence', steps }))],
    [
      'two pairs',
      numbered(2, (all) => ({ form: 'matching', pairs: all.map((left) => ({ left, right: left })) })),
    ],
  ])('among %s', (_, questions) => {
    const tries = questions.flatMap((question, seed) => {
      const { form, others = [] } = question.answer;
      const screen = ON_SCREEN[form](toAsk(sealed(question)), seed);
      const { isRightToday } = markerFor(question, 0, orderToSeal(question));
      const chance = form === 'choice' ? 1 / screen.length : (1 + others.length) / factorial(screen.length);
      const guesses = (order) =>
        form === 'choice'
          ? order
          : [order, order.toReversed()].map((each) => (form === 'order' ? each.join('') : attemptOf(each)));
      return Object.entries({ link: screen.toSorted(), screen }).flatMap(([where, order]) =>
        guesses(order).map((guess, way) => ({
          guesser: `${where} ${way}`,
          chance,
          isRight: isRightToday(guess),
        })),
      );
    });
    for (const theirs of groupBy(tries, ({ guesser }) => guesser).values()) {
      const expected = sum(theirs.map(({ chance }) => chance));
      const spread = Math.sqrt(sum(theirs.map(({ chance }) => chance * (1 - chance))));
      expect(Math.abs(theirs.filter(({ isRight }) => isRight).length - expected)).toBeLessThan(
        3 * spread + 1,
      );
    }
  });
});

test.each([
  [{ options: ['z', 'y', 'x', 'w', 'Both A and B'] }],
  [{ options: ['z', 'y', 'x', 'w', 'Both 1 and 2'] }],
  [{ options: ['z', 'y', 'x', 'w', 'v'], isUnshuffled: true }],
])('the teacher’s order stays in %j', (item) => {
  expect(orderToSeal(own({ form: 'choice', right: [0], ...item }))).toEqual([0, 1, 2, 3, 4]);
});

test('an option does not cross “All of the above”', () => {
  const options = ['z', 'y', 'x', 'All of the above', 'b', 'a'];
  const order = orderToSeal(own({ form: 'choice', options, right: [0] }));
  expect([order.slice(0, 3).toSorted((a, b) => a - b), order[3]]).toEqual([[0, 1, 2], 3]);
});

describe('terms', () => {
  const terms = (count, asked = () => 'choice') =>
    range(1, count).map((n) => ({
      form: 'term',
      text: `Term ${n}`,
      definition: `Meaning ${n * 7}`,
      asked: asked(n),
    }));

  test('are not given away by how often a definition is offered', () => {
    const hits = (isTest) => {
      const items = drawItems(terms(300), 300, seededRandom(1), isTest);
      const counts = groupBy(
        items.flatMap(({ options }) => options),
        String,
      );
      return items.filter((item) => {
        const shown = sealed(own(item)).options.map(({ text }) => text);
        return minBy(shown, (text) => counts.get(text).length) === item.options[0];
      }).length;
    };
    expect(hits(false)).toBeGreaterThan(100);
    expect(hits(true)).toBe(75);
  });

  test('never offer a definition that another question wants typed', async () => {
    const items = drawItems(
      terms(9, (n) => (n === 9 ? 'typed' : 'choice')),
      9,
      seededRandom(1),
      true,
    );
    expect(await linkOf(items)).not.toContain('Meaning 63');
  });
});

describe('exercises', () => {
  const exercise = (secret) => ({
    title: 'Double',
    task: 'Print twice what is typed.',
    start: '# Here\n',
    solution: secret,
    hints: [secret],
    trials: [{ call: secret, gives: secret }],
  });

  test('a teacher’s own has only its title, its task and its start', async () => {
    expect(await linkOf([], [exercise('one')])).toBe(await linkOf([], [exercise('two')]));
  });

  test.each(OUTLINE.filter(({ grows }) => grows))(
    'in $id, which grows, no step starts from the solution of another that is set',
    async ({ steps }) => {
      const tasks = steps.map(({ id }) => ({ step: id }));
      const { exercises } = await paperOf(await workOf([], tasks));
      const { chapter } = await fetchStep(steps[0].id, 0);
      const given = new Set(chapter.step.flatMap(({ start = '' }) => linesOf(start)));
      expect(
        exercises.flatMap((each) => linesOf(each?.start ?? '')).filter((line) => !given.has(line)),
      ).toEqual([]);
      expect(new Set(exercises.filter(Boolean).map(({ addsTo }) => addsTo)).size).toBe(1);
    },
  );

  test('no gate says what it wants, or whether it was told it', async () => {
    const steps = OUTLINE.flatMap((chapter) => chapter.steps).map(({ id }) => ({ step: id }));
    const { exercises } = await paperOf(await workOf([], steps.slice(0, 30)));
    const { site } = exercises.find((each) => each?.task.includes('turnips') && each.site);
    expect(JSON.stringify(site)).not.toContain('714');
    const told = ['move', 'answer'].map((name) => ({ kind: 'commanded', name, given: ['E'] }));
    expect(visitsOf({ ...site, map: 'SGX' }, told).at(-1).game.encounters[0].solved).toBe(true);
  });

  test('a step has no id, title, check, hint or solution, and its link opens', async () => {
    const { steps } = OUTLINE[3];
    const work = await workOf(
      [],
      steps.map(({ id }) => ({ step: id })),
    );
    const { address } = await addressForPupils(work);
    const { exercises } = await unpackWork(findPackedWork(`#${address}`, 'pupil'), 'pupil');
    expect(unpacked(address)).not.toMatch(/"(id|step|check|prints|hints|solution|wrong|why)":/);
    for (const [place, { id, title }] of steps.entries()) {
      const { step } = await fetchStep(id, 0);
      expect(exercises[place]?.task).toBe(step.task);
      expect(exercises[place]?.title).not.toBe(title);
    }
  });
});

test('a test is never sent as practice, nor with an order that no longer fits', async () => {
  const work = await workOf([written('choice', ['a', 'b', 'c'], 1)]);
  await expect(addressOfWork(work, 'pupil')).rejects.toThrow(/paper/);
  expect((await addressForPupils({ ...work, test: [[1, 0]] })).problem).toMatch(/Set the test again/);
  expect(markersFor(work, await askAll(work.items))[0].isRightToday(AS_SET)).toBe(false);
});
