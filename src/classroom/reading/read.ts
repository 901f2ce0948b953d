// Works out which form some questions are in, and reads them.
import { groupBy, minBy } from '../../core/lists';
import type { Problem } from '../../core/result';
import { isAiken, readAiken } from './aiken';
import { isAnki, readAnki } from './anki';
import { filledCells, type Row } from './cells';
import { findHeader } from './columns';
import { splitRows } from './delimited';
import { readGift } from './gift';
import { isGift } from './gift-blocks';
import { refuseBeyondLimit, Unreadable } from './limits';
import { isQuestionsAndAnswers, readQuestionsAndAnswers } from './questions-and-answers';
import type { Decisions, Reading } from './reading';
import { readTable } from './table';
import { readWorkbook } from './workbook';

const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLE = 30_000;

/** "term - definition", as Quizlet can export and as people type. */
const DASH = / [-–—=] |: /;

function sampleRows(text: string, separator: string): Row[] {
  return splitRows(text.slice(0, SAMPLE).split('\n', 400).join('\n'), separator);
}

function shareOf(rows: Row[], test: (row: Row) => boolean): number {
  return rows.filter(test).length / (rows.length || 1);
}

function readText(given: string, decisions: Decisions): Reading {
  // Excel's own "sep=;" line names the separator, and is not a row.
  const text = given
    .replace(/^\uFEFF/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/^"?sep=."?\n/i, '');
  const fenced = /^\s*```\w*\n/.exec(text)?.[0];
  // A chat puts a fence round what it quotes.
  if (fenced && text.trimEnd().endsWith('\n```'))
    return readText(
      `\n${text
        .trimEnd()
        .slice(fenced.length, -4)
        .replace(/^\s*```/, '')}`,
      decisions,
    );
  if (text.trim() === '') throw new Unreadable('There is nothing in it.');
  if (/^%PDF|\0/.test(text.slice(0, 1000)))
    throw new Unreadable(
      'It is not text or an .xlsx workbook. Copy the questions out of it, and paste them.',
    );
  const start = text.slice(text.search(/\S/));
  const asTable = (separator: string): Reading =>
    readTable({ rows: splitRows(text, separator), separator }, decisions);
  const tries = SEPARATORS.map((separator) => ({ separator, rows: sampleRows(start, separator) }));
  if (isAnki(text.split('\n', 10))) return readAnki(text.split('\n'));

  const headed = minBy(tries, ({ rows }) => -(findHeader(rows)?.named ?? 0))!;
  if (findHeader(headed.rows)) return asTable(headed.separator);
  const lines = text.split('\n');
  if (isAiken(lines)) return readAiken(lines);
  if (isQuestionsAndAnswers(lines)) return readQuestionsAndAnswers(lines, decisions);
  const splitShare = (rows: Row[]): number => shareOf(rows, (row) => filledCells(row).length > 1);
  const tabbed = splitShare(tries[0]!.rows);
  if (tabbed < 0.5 && isGift(text)) return readGift(lines);
  if (tabbed > 0.3) return asTable('\t');

  // The separator that most often gives the same number of cells.
  const evenness = (rows: Row[]): number =>
    Math.max(
      0,
      ...[...groupBy(rows, ({ cells }) => cells.length).keys()].map((width) =>
        shareOf(rows, ({ cells }) => width > 1 && cells.length === width),
      ),
    );
  const best = minBy(tries.toReversed(), ({ rows }) => -evenness(rows))!;
  const dashed = shareOf(tries[0]!.rows, ({ cells }) => DASH.test(cells[0]!));
  // Where the same few words keep coming first, they are labels and not terms.
  const isLabelled =
    2 * new Set(tries[0]!.rows.map(({ cells }) => cells[0]!.split(DASH)[0])).size <=
      tries[0]!.rows.length + 1 && tries[0]!.rows.length > 3;
  if (dashed > 0.5 && dashed >= evenness(best.rows) && !isLabelled) {
    const rows = splitRows(lines.map((line) => line.replace(DASH, '\t')).join('\n'), '\t');
    return readTable({ rows }, decisions);
  }
  if (splitShare(best.rows) >= 0.5) return asTable(best.separator);
  throw new Unreadable(
    'No questions were found. Each needs its answer: in another cell, after a tab, or as GIFT and Aiken write it. The template shows one way.',
  );
}

/** Text, or the bytes of a workbook. */
export async function readQuestions(
  source: string | Uint8Array,
  decisions: Decisions = {},
): Promise<Reading | Problem> {
  try {
    const reading =
      typeof source === 'string' ? readText(source, decisions) : await readWorkbook(source, decisions);
    refuseBeyondLimit(reading.items.length);
    return reading;
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}
