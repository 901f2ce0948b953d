import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { readChapters } from '../../scripts/course/chapters';
import { featureFinder, taughtBySteps } from '../../scripts/course/teaching';
import { afterProgram, programBefore } from '../../src/learn/course/growing';
import { judge } from '../../src/learn/exercises/judging';
import { idForExercise } from '../../src/learn/programs/program';
import { run } from '../python/machine';

const CHAPTERS = readChapters();
const TAUGHT = taughtBySteps(CHAPTERS);
const featuresOf = featureFinder(await loadPyodide());
const wordsIn = (text) => text.split(/\s+/).length;

function shownIn(step) {
  const { code, start, solution, wrong, note, text, task, why, shows, hints = [] } = step;
  return {
    codes: [code, start, solution, ...[...wrong, ...note].map((each) => each.code)].filter(Boolean),
    texts: [
      text,
      task,
      why,
      shows,
      ...hints,
      ...wrong.flatMap((each) => [each.reply, each.shows]),
      ...note.map(({ means }) => means),
    ].filter(Boolean),
  };
}

function provePrediction({ code, typed, files, shows, wrong }) {
  const { happenings, ending } = run({ code, typed, files });
  const printed = happenings.map((each) => (each.kind === 'printed' ? each.text : '')).join('');
  expect(['finished', 'raised']).toContain(ending.kind);
  expect(shows.trimEnd()).toBe((printed + (ending.error?.name ?? '')).replace(/ +$/gm, '').trimEnd());
  expect(run({ code, typed, files, seed: 1 }).happenings, 'no chance').toEqual(happenings);
  expect(wrong.length).toBeGreaterThan(1);
  expect(new Set([{ shows }, ...wrong].map((each) => each.shows.trimEnd())).size).toBe(wrong.length + 1);
}

async function proveExercise(step) {
  const verdictOn = (code) => judge(step, code, async (job) => run(job));
  const isOrdered = step.do === 'order';
  for (const which of isOrdered ? ['solution'] : ['solution', 'other'])
    expect((await verdictOn(step[which])).faults.filter(Boolean), which).toEqual([]);
  expect(step.other).not.toBe(step.solution);
  expect((await verdictOn(step.start)).faults.some(Boolean), 'the start fails').toBe(true);
  expect(step.wrong.length).toBeGreaterThan(isOrdered ? 0 : 1);
  for (const { code, reply } of step.wrong) expect((await verdictOn(code)).reply, code).toBe(reply);
}

test('the course is as large as it says, and no two steps share their work', () => {
  const steps = CHAPTERS.flatMap(({ step }) => step);
  const written = steps.filter((step) => step.do === 'write');
  const counts = [CHAPTERS, steps, written, written.filter(({ check }) => check[0].map)].map(
    ({ length }) => length,
  );
  expect(counts.map((count, place) => count >= [24, 350, 150, 50][place])).toEqual([true, true, true, true]);
  const ids = [...steps.map(({ id }) => id), 'navigator', 'chapter hunt'].map((id) => idForExercise(id));
  expect(new Set(ids).size).toBe(ids.length);
  const introduced = CHAPTERS.flatMap(({ introduces }) => introduces);
  expect(new Set(introduced).size).toBe(introduced.length);
});

test.each([
  ['for n in range(3): print(n, end="")', '', 'end= for print() range()'],
  [
    'import random\nx = [random.choice("ab")[::-1]]',
    '',
    '= import import random list random.choice slice slice step',
  ],
  ['def f(n):\n  return f(n).upper()', '', '.upper() def parameter recursion return'],
  ['', 'A `KeyError` is not what `len(x)` or `x.get(1)` gives.', '.get() KeyError len()'],
  ['match 1:\n  case _: pass', '', 'match match_case matchas pass'],
])('the walk of %j %j finds all that it needs', (code, text, features) => {
  expect(featuresOf([code], [text]).join(' ')).toBe(features);
});

describe.each(CHAPTERS)('chapter $id', (chapter) => {
  test('its steps teach just what it introduces, and it ends with a program to write', () => {
    const taught = chapter.step.flatMap(({ note }) => note.flatMap(({ teaches }) => teaches));
    expect(taught.toSorted()).toEqual(chapter.introduces.toSorted());
    expect(chapter.step.at(-1).do).toBe('write');
  });

  test.each(chapter.step)('$id is short, asks nothing untaught, and CPython agrees with it', async (step) => {
    const { codes, texts } = shownIn(step);
    const untaught = featuresOf(codes, texts).filter((each) => !TAUGHT.get(step.id).includes(each));
    expect.soft(untaught, 'not taught yet').toEqual([]);
    expect.soft(wordsIn(step.text), 'words of text').toBeLessThan(80);
    expect.soft(wordsIn(step.task ?? ''), 'words of task').toBeLessThan(80);
    expect.soft(texts.filter((text) => text.split('`').length % 2 === 0)).toEqual([]);
    if (step.do === 'predict') provePrediction(step);
    else await proveExercise(afterProgram(programBefore(chapter, step), step));
  });
});
