// Finds the questions of a quiz that has no numbers, by the shape that they share.
import { groupBy, minBy, range } from '../../../core/lists';
import { answerBeside } from './habits';
import { labelled, type Line } from './label';
import { most } from './most';
import { endsInQuestion, runAt } from './runs';

/** What parts the cells of a row, or a term from its meaning. */
const SEPARATOR = /[,;|\t]| [-–—=] |: /;
const LINES_ABOVE = 6;

function asQuestions(lines: Line[], heads: number[]): Line[] {
  const isHead = new Set(heads);
  return lines.map((line, at) => {
    if (!isHead.has(at)) return line;
    const count = /^(\d{1,5}) +(?=[\p{Lu}¿])/u.exec(line.text);
    const place = count && heads[Number(count[1]) - 1] === at ? Number(count[1]) : 0;
    return { ...line, ...labelled('question', line.text.slice(place && count![0].length), place, 'Q') };
  });
}

/** Headings that each have a list of boxes under them. A list of jobs has no question among its headings. */
export function withHeadingsAsked(lines: Line[]): Line[] {
  const lists = lines.flatMap(({ kind, heading }, at) => {
    if (kind !== 'section' || heading === 0) return [];
    const start = at + 1 + lines.slice(at + 1, at + 5).findIndex((line) => line.kind !== 'code' && line.text);
    const run = lines[start]!.kind === 'boxed' ? runAt(lines, start) : undefined;
    return run
      ? [{ at, ticks: run.options.filter(([{ lead }]) => /[^-*+[\]()☐□\s]/.test(lead)).length }]
      : [];
  });
  const isQuiz =
    most(lists, ({ ticks }) => ticks === 1) && lists.some(({ at }) => endsInQuestion(lines[at]!));
  return isQuiz
    ? asQuestions(
        lines,
        lists.map(({ at }) => at),
      )
    : lines;
}

function strideOf(heads: number[], end: number): { stride: number; isRegular: boolean } {
  const sizes = heads.map((at, place) => (heads[place + 1] ?? end) - at);
  const [stride = 0] =
    minBy([...groupBy(sizes, (size) => size)], ([size, alike]) => size / end - alike.length) ?? [];
  return { stride, isRegular: stride > 1 && most(sizes, (size) => size === stride, 0.7) };
}

/** With no labels at all, each question has its answer beside it, heads a paragraph, or is followed by as many lines as the others. */
export function withBlocksAsked(lines: Line[]): Line[] | undefined {
  const places = range(0, lines.length - 1).filter((at) => lines[at]!.kind === 'text');
  if (most(lines, ({ text }) => SEPARATOR.test(text), 0.8)) return undefined;
  const answered = places.filter((at) => answerBeside(lines[at]!.text));
  if (answered.length > 1 && answered.length >= 0.7 * lines.length) return asQuestions(lines, answered);
  const asked = places.filter((at) => endsInQuestion(lines[at]!));
  if (!(asked[0]! < LINES_ABOVE)) return undefined;
  const paragraphs = places.filter((at) => lines[at]!.isAfterGap && lines[at + 1]?.isAfterGap === false);
  const { stride } = strideOf(asked, lines.length);
  // Some questions have no question mark.
  const inStep = stride > 1 ? places.filter((at) => at >= asked[0]! && (at - asked[0]!) % stride === 0) : [];
  const isInStep = stride > 2 && asked.every((at) => (at - asked[0]!) % stride === 0);
  const heads = [paragraphs, isInStep ? inStep : asked].find(
    (some) =>
      some.length > 1 &&
      // A line straight above the first question may be its answer.
      (stride > 2 || lines[some[0]!]!.isAfterGap) &&
      most(some, (at) => endsInQuestion(lines[at]!), 0.49) &&
      (strideOf(some, lines.length).isRegular || some === paragraphs) &&
      2 * some.length > asked.length,
  );
  return heads && asQuestions(lines, heads);
}
