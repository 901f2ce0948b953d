import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { readChapters } from '../../scripts/course/chapters';
import { featureFinder, taughtBySteps } from '../../scripts/course/teaching';
import { afterProgram, programBefore } from '../../src/learn/course/growing';
import { judge } from '../../src/learn/exercises/judging';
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
      ...[text, task, why, shows, ...hints],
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
