// Finds lists whose lines could be a question's options.
import type { Line } from './label';
import { IS_RIGHT, IS_WRONG } from './words';

/** Its label's line, and those that carry it on. */
export type Option = [Line, ...Line[]];

export interface Run {
  options: Option[];
  /** What is said among them, about them. */
  remarks: Line[];
  /** The place of the line after it. */
  end: number;
  /** Letters and boxes are seldom anything but options. */
  isSure: boolean;
}

/** How many lines may stand between one option and the next, or a question and what settles it. */
const REACH = 40;

const REMARK = new RegExp(`^\\P{L}{0,4}(?:${IS_RIGHT}|${IS_WRONG})(?:[.!:,]|$)|^\\.\\.\\.\\s+\\p{Lu}`, 'iu');

export function endsInQuestion({ text }: Line): boolean {
  return /[?？]\W{0,3}$/.test(text.slice(-4));
}

function isBoundary({ kind }: Line): boolean {
  return kind === 'question' || kind === 'answer' || kind === 'section' || kind === 'rule';
}

function isSibling(first: Line, last: Line, line: Line, isAdjacent: boolean): boolean {
  if (line.kind !== first.kind) return false;
  if (first.kind === 'lettered')
    return line.style === first.style ? line.place > 1 : isAdjacent && line.place === last.place + 1;
  if (first.kind === 'boxed') return true;
  if (Math.abs(line.indent - first.indent) > 1 || line.heading !== first.heading) return false;
  return first.kind === 'bulleted' || (line.place === last.place + 1 && line.style === first.style);
}

function hangsFrom(option: Line, line: Line): boolean {
  return line.indent > option.indent + 1 && !isBoundary(line) && !/why|key|lettered|boxed/.test(line.kind);
}

/** Only a letter proves that the list goes on after lines that could begin another question. */
function nextSibling(lines: Line[], first: Line, last: Line, from: number): number | undefined {
  for (let at = from; at < Math.min(lines.length, from + REACH); at++) {
    const line = lines[at]!;
    if (isSibling(first, last, line, at === from))
      return at === from || first.kind !== 'lettered' || line.place === last.place + 1 ? at : undefined;
    const isBetween =
      first.kind === 'lettered'
        ? !isBoundary(line) && line.style !== first.style
        : line.kind === 'code' ||
          line.isQuoted ||
          line.text === '' ||
          hangsFrom(last, line) ||
          REMARK.test(line.text);
    if (!isBetween || (first.kind !== 'lettered' && (isBoundary(line) || line.kind === 'numbered'))) break;
  }
  return undefined;
}

/** Nothing follows the last option to show where it ends, so the others show what to expect. */
function carriesOn(options: Option[], line: Line, next: Line | undefined): boolean {
  const [last, others] = [options.at(-1)!, options.slice(0, -1)];
  if (!/^(text|code)$/.test(line.kind) || (line.isQuoted && !last[0].isQuoted)) return false;
  if (last.length === 1 && /^:?$/.test(last[0].rest) && !endsInQuestion(line)) return true;
  const isExpected = others.some(
    (option) => option.length > last.length && option[last.length]!.kind === line.kind,
  );
  if (line.kind === 'code' || line.text === '') return isExpected;
  if (line.isAfterGap || REMARK.test(line.text) || (next?.kind === 'lettered' && next.place === 1))
    return false;
  return (
    isExpected ||
    hangsFrom(last[0], line) ||
    (/^\p{Ll}/u.test(line.text) && line.text.length > 1 && !endsInQuestion(line))
  );
}

export function runAt(lines: Line[], start: number): Run | undefined {
  const first = lines[start]!;
  const isCounted = first.kind === 'lettered' || first.kind === 'numbered';
  if (isCounted ? first.place !== 1 : first.kind !== 'boxed' && first.kind !== 'bulleted') return undefined;
  const [options, remarks]: [Option[], Line[]] = [[[first]], []];
  let end = start + 1;
  for (let next; (next = nextSibling(lines, first, options.at(-1)![0], end)) !== undefined; end = next + 1) {
    const isNextQuestion =
      first.kind === 'numbered' &&
      options.length > 1 &&
      ((lines[next]!.isAfterGap && !options[1]![0].isAfterGap) ||
        (endsInQuestion(lines[next]!) && !endsInQuestion(first)) ||
        (lines[next + 1]?.kind === 'numbered' && lines[next + 1]!.place === 1));
    if (isNextQuestion) break;
    let isRemark = false;
    for (const line of lines.slice(end, next)) {
      isRemark ||= (line.isQuoted && !first.isQuoted) || line.kind === 'why' || REMARK.test(line.text);
      (isRemark ? remarks : options.at(-1)!).push(line);
    }
    options.push([lines[next]!]);
  }
  if (options.length < 2) return undefined;
  while (end < lines.length && carriesOn(options, lines[end]!, lines[end + 1]))
    options.at(-1)!.push(lines[end++]!);
  if (first.kind === 'lettered') options.sort(([a], [b]) => a.place - b.place);
  const isSure = first.kind === 'boxed' || (first.kind === 'lettered' && !first.style.endsWith('tight'));
  return { options, remarks, end, isSure };
}

/** The first thing from here on that would settle a question, unless something else begins before it. */
export function ahead(lines: Line[], from: number): Run | 'answer' | undefined {
  for (let at = from; at < Math.min(lines.length, from + REACH); at++) {
    const line = lines[at]!;
    if (line.kind === 'answer') return 'answer';
    if (line.kind === 'numbered' || line.kind === 'key' || (isBoundary(line) && line.kind !== 'rule')) break;
    const run = runAt(lines, at);
    if (run) return run;
  }
  return undefined;
}
