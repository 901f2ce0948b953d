import { expect, test } from 'vitest';
import { OUTLINE } from '../../bench/learners';
import { readChapters } from '../../scripts/course/chapters';
import { addDays } from '../../src/core/days';
import { seededRandom } from '../../src/core/random';
import { chooseQuestions } from '../../src/games/lesson/rules/choose';
import { piecesOf } from '../../src/learn/course/pieces';
import { askableBy, progressOf } from '../../src/learn/course/progress';
import { returnOf, setAgain } from '../../src/learn/course/returns';
import { entriesMatching } from '../../src/learn/course/searching';
import { EXERCISES, idForExercise } from '../../src/learn/programs/program';
import { readStored } from '../../src/logbook/rules/versions';
import { CATALOGUE } from '../../src/questions/python/catalogue';
import { scheduleFrom } from '../../src/questions/python/schedule';

const [DAY, NEXT_DAY] = ['2027-03-01', '2027-03-02'];
const stepsOf = (number) => OUTLINE[number - 1].steps;
const questionsOf = (number, form = 'typed') =>
  CATALOGUE.filter((each) => each.chapter === OUTLINE[number - 1].id && each.form === form);
const solved = (steps, more, round = 0) =>
  steps.map((step) => ({
    id: idForExercise(step.id, round),
    solvings: [{ at: 1, day: DAY, form: step.do, isHelped: false, ...more }],
  }));
const answered = (questions, more) =>
  questions.map(({ id }) => ({ question: id, at: 5, day: DAY, isRight: true, ...more }));
const placed = (marks) =>
  Array.from(marks).flatMap((mark, place) =>
    mark === ' '
      ? []
      : answered(questionsOf(place + 1).slice(0, 1), { isRight: mark === '+', occasion: 'placement' }),
  );
const progress = (work, log = [], today = NEXT_DAY) => progressOf(OUTLINE, work, scheduleFrom(log, today));
const nextIn = ({ next }) => [next.chapter.number, next.chapter.steps.indexOf(next.step) + 1];
const knownIn = ({ chapters }) => chapters.filter(({ isKnown }) => isKnown).map(({ number }) => number);

test('the way on is the first step not done, of the chapter last worked through', () => {
  expect(nextIn(progress([]))).toEqual([1, 1]);
  expect(nextIn(progress(solved(stepsOf(1))))).toEqual([2, 1]);
  const begun = solved(stepsOf(1).slice(0, 3));
  expect(nextIn(progress([...begun, ...solved(stepsOf(9).slice(4, 5), { at: 2 })]))).toEqual([1, 4]);
  expect(nextIn(progress([...begun, ...solved(stepsOf(9).slice(0, 2), { at: 2 })]))).toEqual([9, 3]);
  expect(nextIn(progress([...begun, ...solved(stepsOf(OUTLINE.length), { at: 2 })]))).toEqual([1, 4]);
  expect(progress(solved(OUTLINE.flatMap(({ steps }) => steps))).next).toBeUndefined();
});

test('a placement counts every chapter that was right, in whatever order, and outranks earlier work', () => {
  expect(knownIn(progress([], placed('++-+-')))).toEqual([1, 2, 4]);
  expect(knownIn(progress([], placed('--+++++++')))).toEqual([3, 4, 5, 6, 7, 8, 9]);
  expect(nextIn(progress(solved(stepsOf(1).slice(0, 3)), placed('+++--')))).toEqual([4, 1]);
  expect(nextIn(progress(solved(stepsOf(1).slice(0, 3), { at: 9 }), placed('+++--')))).toEqual([1, 4]);
});

test('earlier answers place a learner, but not guesses, nor the reviews of a chapter that is under way', () => {
  const history = answered([2, 3, 4].flatMap((number) => questionsOf(number).slice(0, 3)));
  expect(nextIn(progress([], history))).toEqual([5, 1]);
  expect(knownIn(progress([], answered(CATALOGUE.filter(({ form }) => form === 'true-false'))))).toEqual([]);
  expect(nextIn(progress(solved(stepsOf(2).slice(0, 9)), history))).toEqual([2, 10]);
});

test('a slip in a second placement undoes no pass, and it does not ask the same again', () => {
  const slip = placed('++-').map((answer) => ({ ...answer, at: 9 }));
  expect(knownIn(progress([], [...placed('++++--'), ...slip]))).toEqual([1, 2, 3, 4]);
  const ask = (log) => chooseQuestions({ mode: 'placement' }, progress([], log), seededRandom(1));
  const first = ask([]);
  const second = ask(answered(first, { isRight: false, occasion: 'placement' }));
  expect(second.filter((each) => first.includes(each))).toEqual([]);
});

test('three programs written alone, ahead of the course, vouch for the chapters before them', () => {
  const written = (...ids) => solved(ids.map((id) => ({ id, do: 'write' })));
  expect(nextIn(progress(written('first-steps', 'cargo')))).toEqual([1, 1]);
  expect(nextIn(progress(written('first-steps', 'long-beach', 'password', 'cargo')))).toEqual([10, 1]);
});

test('a question waits for the day after its step, and a trap for the end of its chapter', () => {
  const open = (work, today) => CATALOGUE.filter(askableBy(progress(work, [], today)));
  const all = CATALOGUE.filter(({ chapter }) => chapter === 'list-changes');
  expect(open(solved(stepsOf(18)), DAY)).toEqual([]);
  expect(open(solved(stepsOf(18)), NEXT_DAY)).toEqual(all);
  const nearly = open(solved(stepsOf(18).slice(0, -1)), NEXT_DAY);
  expect([nearly.length > 0, nearly.every(({ after }) => after), all.every(({ after }) => after)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('an untaught miss waits, unless the learner chose its topic', () => {
  const [question] = questionsOf(17);
  const isAsked = (occasion) =>
    askableBy(progress([], answered([question], { isRight: false, occasion })))(question);
  expect([isAsked(), isAsked('chosen')]).toEqual([false, true]);
});

test('what needed help comes back in another form, and a short program is written again at longer and longer gaps', () => {
  function history(step, helps) {
    const rounds = [{ day: DAY, form: step.do, isHelped: helps[0] }];
    for (let next; (next = returnOf(step, rounds));)
      rounds.push({ day: next.due, form: next.form, isHelped: helps[rounds.length] });
    return rounds.slice(1).map(({ day, form }) => `${day.slice(5)} ${form}`);
  }
  expect(history({ do: 'write', lines: 4 }, [true])).toEqual([
    '03-02 mend',
    '03-05 write',
    '03-12 write',
    '04-11 write',
    '08-09 write',
  ]);
  expect(history({ do: 'write', lines: 20 }, [true, true])).toEqual(['03-02 mend', '03-03 write']);
  expect(history({ do: 'mend', lines: 4 }, [true])).toEqual(['03-02 order']);
  expect(history({ do: 'write', lines: 20 }, [false])).toEqual([]);
});

test('every exercise can come back as a faulty program that was not its start', () => {
  for (const step of readChapters().flatMap((chapter) => chapter.step.filter(({ check }) => check)))
    expect(step.wrong.map(({ code }) => code).filter((code) => code !== step.start)).toContain(
      setAgain(step, { form: 'mend', round: 1 }).start,
    );
});

test('only two exercises come back in a day', () => {
  const steps = stepsOf(1).slice(0, 5);
  const helped = solved(steps, { isHelped: true });
  const again = (count) => solved(steps.slice(0, count), { day: NEXT_DAY, form: 'mend' }, 1);
  expect([0, 1, 2].map((count) => progress([...helped, ...again(count)]).returns.length)).toEqual([2, 1, 0]);
});

test('a streak counts days of steps and of review, lasts until a day is missed, and outlives a wrong clock', () => {
  const work = solved(stepsOf(1).slice(0, 1));
  const log = answered(questionsOf(1).slice(0, 1), { day: NEXT_DAY });
  expect([0, 1, 2].map((days) => progress(work, log, addDays(NEXT_DAY, days)).streak)).toEqual([2, 2, 0]);
  expect(
    progress(solved(stepsOf(1).slice(0, 1), { day: '2028-03-01', isHelped: true })).returns,
  ).toHaveLength(1);
});

test('an exercise solved before the course existed is solved, on its day and with its help', () => {
  const at = Date.parse(`${DAY}T12:00Z`);
  const parts = { title: [1, 'Ahoy!'], 'hint 1': [at - 1, 1], solved: [at, true] };
  const doc = readStored([EXERCISES], { kind: 'exercise', v: 1, id: 'a-0', life: 0, editedAt: at, parts });
  expect(EXERCISES.view(doc).solvings).toEqual([{ at, day: DAY, form: 'write', isHelped: true }]);
});

test('a long solution is ordered in a dozen pieces, with no line lost', () => {
  const lines = Array.from({ length: 29 }, (_, n) => `  line ${n}`);
  const pieces = piecesOf(lines.join('\n\n'));
  expect([pieces.length, pieces.join('\n')]).toEqual([12, lines.join('\n')]);
});

test('the reference is searched as people type, and what is named comes first', () => {
  const entries = [
    { term: 'List', teaches: [], code: 'bag.append(1)', means: 'Values in order.' },
    { term: 'append', teaches: ['.append()'], code: '', means: 'Adds to a list.' },
  ];
  const found = (query) => entriesMatching(entries, query).map(({ term }) => term);
  expect([' .Append() ', 'order values', 'tuple', ''].map(found)).toEqual([
    ['append', 'List'],
    ['List'],
    [],
    ['List', 'append'],
  ]);
});
