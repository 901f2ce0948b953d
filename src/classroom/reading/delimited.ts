import Papa from 'papaparse';
import type { Row } from './cells';
import { ROWS_BEFORE_HEADER } from './columns';
import { refuseBeyondLimit } from './limits';

/** Stands in for a quotation mark that is text, while the parser runs. */
const LITERAL_QUOTE = '\uE000';

const TURNED_DATE =
  /^(\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-\d\d)$/;

/**
 * A quotation mark that does not wrap a whole cell would swallow the rows after it. Cells copied from a spreadsheet are
 * wrapped only when they must be, so there `"hello"` keeps its marks.
 */
function protectQuotes(text: string, separator: string, isExport: boolean): string {
  const isAllWrapped = !/\p{L}/u.test(text.slice(0, 2000).replace(/"[^"]*("|$)/g, ''));
  const isSparing = separator === '\t' && !isExport && !isAllWrapped;
  const cells = new RegExp(`(^|[${separator}])( ?)"(?:([^"]*(?:""[^"]*)*)" *(?=[${separator}]|$))?`, 'gm');
  return text.replace(cells, (cell, before: string, space: string, inside?: string) =>
    // Two stray marks, with whole rows between them.
    inside === undefined ||
    (isSparing && /\S\t\S.*\n.*\S\t/s.test(inside.slice(0, 500))) ||
    (isSparing && !/["\n\t]/.test(inside))
      ? before + space + LITERAL_QUOTE + cell.slice(before.length + space.length + 1)
      : `${before}"${inside}"`,
  );
}

/** The rows that have anything in them. Lines end in \n. A program's export may start lower, after its settings. */
export function splitRows(text: string, separator: string, exportStart?: number): Row[] {
  const rows: Row[] = [];
  let [number, filled] = [(exportStart ?? 1) - 1, 0];
  Papa.parse<string[]>(protectQuotes(text, separator, exportStart !== undefined), {
    delimiter: separator,
    newline: '\n',
    step({ data }) {
      number++;
      if (data.every((cell) => cell.trim() === '')) return;
      const cells = data.map((cell) => cell.replaceAll(LITERAL_QUOTE, '"'));
      const isUnclosed = separator !== '\t' && data.some((cell) => /^ ?\uE000[^"]*$/.test(cell));
      rows.push({
        number,
        cells,
        flaw: isUnclosed ? { problem: 'A quotation mark is opened and never closed.' } : undefined,
        dates: cells.flatMap((cell, column) => (TURNED_DATE.test(cell) ? [column] : [])),
      });
      refuseBeyondLimit(++filled - ROWS_BEFORE_HEADER);
    },
  });
  return rows;
}
