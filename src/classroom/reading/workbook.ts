// Gets the cells out of an .xlsx, as the teacher sees them, and refuses one that would exhaust the browser.

import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { format, isDateFormat } from 'numfmt';
import readExcelFile from 'read-excel-file/universal';
import { describeDay, isDay } from '../../core/days';
import { minBy } from '../../core/lists';
import { grouped, quoted, sentences } from '../../core/words';
import { filledCells, type Row } from './cells';
import { findHeader, ROWS_BEFORE_HEADER } from './columns';
import { scripted } from './html';
import { refuseBeyondLimit, Unreadable } from './limits';
import { type Decisions, emptyReading, type Reading } from './reading';
import { readTable, type Table } from './table';
import { NEEDS_PICTURE } from './take';

export const MOST_UNPACKED_MB = 40;
const MOST_CELLS = 2_000_000;
const LAST_ROW = 1_048_576;

/** Small, since each is unpacked whole before its size is known. */
const PIECE = 4096;

const BUILT_IN_FORMATS: Partial<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
};

const DAMAGED =
  'The workbook is damaged, or is not an .xlsx. Open it in a spreadsheet and save it as .xlsx, or paste its cells.';

/** Counts what really comes out, since the sizes that a zip states can lie. Pictures are never unpacked. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    parts.set(file.name, []);
    file.ondata = (error, data) => {
      if (error) throw error;
      if ((size += data.length) > MOST_UNPACKED_MB * 1_000_000)
        throw new Unreadable(
          `The workbook unpacks to more than ${MOST_UNPACKED_MB} MB. Copy its questions into a new one, or paste them.`,
        );
      parts.get(file.name)!.push(data);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE)
    zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  const decoder = new TextDecoder();
  return new Map(
    [...parts].map(([name, pieces]) => [
      name,
      pieces.map((piece) => decoder.decode(piece, { stream: true })).join(''),
    ]),
  );
}

/** The reader fills in every cell up to the furthest, so one stray value in a far corner would be millions. */
function checkExtent(sheet: string): void {
  let [rows, columns, filled, last] = [0, 0, 0, 0];
  for (const [, letters = '', digits] of sheet.matchAll(
    /<(?:\w+:)?c (?:[^<>]{0,99} )?r="([A-Z]+)(\d+)"[^<>]{0,99}(?<!\/)>/g,
  )) {
    if (Number(digits) !== last) refuseBeyondLimit(++filled - ROWS_BEFORE_HEADER);
    last = Number(digits);
    rows = Math.max(rows, last);
    columns = Math.max(
      columns,
      Array.from(letters).reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  const isTooLong = [...sheet.matchAll(/<(?:\w+:)?row [^<>]{0,99}?\br="([^"]{7,20})/g)].some(
    ([, row]) => !(Number(row) <= LAST_ROW),
  );
  if (rows * columns > MOST_CELLS || isTooLong)
    throw new Unreadable(
      `A sheet spreads over more than ${grouped(MOST_CELLS)} cells. Copy its questions into a new one, or paste them.`,
    );
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];
}

/** Each style's format, where it is a number's. */
function numberFormats(styles = ''): (string | undefined)[] {
  const custom = new Map(
    (styles.match(/<numFmt [^<>]*>/g) ?? []).map((tag) => [
      attribute(tag, 'numFmtId'),
      attribute(tag, 'formatCode'),
    ]),
  );
  const [, cellStyles = ''] = styles.split(/<\/?cellXfs/);
  return (cellStyles.match(/<xf\b[^<>]*>/g) ?? []).map((tag) => {
    const id = attribute(tag, 'numFmtId') ?? '0';
    const pattern = custom.get(id)?.replaceAll('&quot;', '"') ?? BUILT_IN_FORMATS[id];
    return pattern && /[0#?]/.test(pattern) && !isDateFormat(pattern) ? pattern : undefined;
  });
}

/** The reader gives 0.5 for a cell that shows 50%, so such cells are turned into their text first. */
function asShown(sheet: string, formats: (string | undefined)[]): string {
  if (!formats.some(Boolean)) return sheet;
  return sheet.replace(
    /(<c [^<>]{0,99})(?<!\/)>(?:<f[ >][^<]{0,999}(?:<\/f>)?)?<v>([^<]{1,40})<\/v>/g,
    (cell, tag: string, value: string) => {
      const pattern = formats[Number(attribute(tag, 's'))];
      if (!pattern || (attribute(tag, 't') ?? 'n') !== 'n') return cell;
      const text = format(pattern, Number(value), { throws: false }).replace(/\s+/g, ' ').trim();
      return `<c r="${attribute(tag, 'r')}" t="str"><v>${text.replace(/<|&(?!\w+;)/g, (mark) => `&#${mark.charCodeAt(0)};`)}</v>`;
    },
  );
}

/** The reader drops a cell's error, and reads 10² as 102. */
function withHiddenText(xml: string): string {
  const raised =
    /(<vertAlign val="(sup|sub)[^"]*" ?\/>(?:<[^<>]{0,99}\/>){0,9}<\/rPr><t[^<>]{0,40}>)([^<]*)/g;
  return xml
    .replaceAll(' t="e"', ' t="str"')
    .replace(raised, (_, tags: string, script: 'sup' | 'sub', text: string) => tags + scripted(text, script));
}

/** The rows that a picture floats over, or sits in. */
function pictureRows(parts: Map<string, string>, sheet: number): Set<number> {
  const [drawing] =
    /drawings\/drawing\d+\.xml/.exec(parts.get(`xl/worksheets/_rels/sheet${sheet}.xml.rels`) ?? '') ?? [];
  const floating = (parts.get(`xl/${drawing}`) ?? '')
    .split(/<(?:\w+:)?from>/)
    .filter((anchor) => /<(\w+:)?pic>/.test(anchor));
  const inCells = (parts.get(`xl/worksheets/sheet${sheet}.xml`) ?? '').matchAll(
    /<c r="[A-Z]+(\d+)"[^<>]{0,99}?( vm=|><f[^<>]{0,99}>(_xlfn\.)?IMAGE\()/gi,
  );
  return new Set([
    ...floating.map((anchor) => 1 + Number(/row>(\d+)/.exec(anchor)?.[1])),
    ...Array.from(inCells, ([, row]) => Number(row)),
  ]);
}

/** 1/2 becomes a day of the year that it was typed in, 1/50 the first of a month, and 3:4 a time. */
function mayBeAccident(date: Date): boolean {
  return date.getUTCFullYear() >= 2000 || date.getUTCFullYear() === 1899 || date.getUTCDate() === 1;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    const [day = '', time = ''] = Number.isNaN(cell.getTime())
      ? []
      : new Date(cell.getTime() + 500).toISOString().split('T');
    // A time alone is held as the spreadsheet's day 0.
    const isDated = isDay(day) && !day.startsWith('1899-12-3');
    return sentences([
      isDated && describeDay(day),
      (!isDated || !time.startsWith('00:00')) && time.slice(0, 5),
    ]);
  }
  if (typeof cell === 'boolean') return cell ? 'True' : 'False';
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : ((cell as string | null) ?? '');
}

async function readSheets(bytes: Uint8Array): Promise<Table[]> {
  const parts = unpack(bytes);
  const formats = numberFormats(parts.get('xl/styles.xml'));
  const files = [...parts].map(([name, text]) => {
    if (text.includes('sheetData')) checkExtent(text);
    return [
      name,
      strToU8(withHiddenText(text.includes('sheetData') ? asShown(text, formats) : text)),
    ] as const;
  });
  // Stored, not compressed: the reader would otherwise start workers that the page's policy forbids.
  const stored = zipSync(Object.fromEntries(files), { level: 0 });
  const sheets = await readExcelFile(stored.buffer, { trim: false });
  return sheets.map(({ sheet, data }, index) => {
    const pictured = pictureRows(parts, index + 1);
    const rows = data.map((cells, place): Row => ({
      number: place + 1,
      cells: cells.map(textOf),
      dates: cells.flatMap((cell, column) => (cell instanceof Date && mayBeAccident(cell) ? [column] : [])),
      flaw: pictured.has(place + 1) ? NEEDS_PICTURE : undefined,
    }));
    return { name: sheet, rows: rows.filter((row) => filledCells(row).length > 0) };
  });
}

export async function readWorkbook(bytes: Uint8Array, decisions: Decisions): Promise<Reading> {
  const sheets = await readSheets(bytes).catch((error: unknown) => {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED);
  });
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new Unreadable('The workbook is empty.');
  const headed = filled.filter(({ rows }) => findHeader(rows));
  const used = headed.length > 0 ? headed : [minBy(filled, ({ rows }) => -rows.length)!];
  const reading = emptyReading('');
  for (const { rows, name } of used)
    readTable({ rows, name: used.length > 1 ? name : undefined }, decisions, reading);
  for (const { name } of filled.filter((sheet) => !used.includes(sheet)))
    reading.notes.push(`Nothing was read from sheet ${quoted(name!)}. To bring it in, paste its cells.`);
  return reading;
}
