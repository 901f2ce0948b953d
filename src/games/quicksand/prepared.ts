// Puzzles made ahead of time, so that the next one opens at once. They can always be made again.
import { addDays, type Day, localDay, weekdayOf } from '../../core/days';
import { freshSeed } from '../../platform/entropy';
import { readText, removeText, writeText } from '../../platform/web-storage';
import { gradeOn, seedOn } from './rules/calendar';
import { parseCode } from './rules/code';
import type { Grade } from './rules/puzzle';
import { askGenerator } from './worker-client';

const PREFIX = 'fogbound.puzzle.';

export async function dailyCode(day: Day): Promise<string> {
  const key = PREFIX + weekdayOf(day);
  const [made, ready = ''] = (readText(key) ?? '').split(' ');
  if (made === day && parseCode(ready)) return ready;
  const code = await askGenerator((generator) => generator.generate(gradeOn(day), seedOn(day)));
  writeText(key, `${day} ${code}`);
  return code;
}

function freshCode(grade: Grade): Promise<string> {
  return askGenerator((generator) => generator.generate(grade, freshSeed()));
}

export async function endlessCode(grade: Grade): Promise<string> {
  const ready = readText(PREFIX + grade) ?? '';
  removeText(PREFIX + grade);
  return parseCode(ready) ? ready : freshCode(grade);
}

/** What is likeliest to be wanted after this puzzle: another of its grade, and after a daily tomorrow's. */
export async function prepareAfter(grade: Grade, day?: Day): Promise<void> {
  if (!readText(PREFIX + grade)) writeText(PREFIX + grade, await freshCode(grade));
  if (day === localDay(new Date())) await dailyCode(addDays(day, 1));
}
