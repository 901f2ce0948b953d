// Reads rows and columns, from whatever they came.
import { range } from '../../core/lists';
import type { Problem } from '../../core/result';
import { listed, quoted } from '../../core/words';
import type { Item } from '../../questions/own/item';
import { doubterFor, meaningInHeader, type Meanings, meaningsOf } from './answers';
import {
  type Columns,
  faultInColumns,
  filledCells,
  findHeader,
  guessRoles,
  optionColumns,
  plainHeading,
  type Role,
  roleOf,
} from './columns';
import type { Row } from './delimited';
import {
  type Decisions,
  type Doubt,
  emptyReading,
  NEEDS_PICTURE,
  type Reading,
  refuseBeyondLimit,
  take,
  truthOf,
} from './reading';
import { exportedItem, type Fields, fieldsOf, hasOptions, itemWithOptions, itemWithoutOptions } from './row';

export interface Table {
  rows: Row[];
  /** Where a workbook has several sheets. */
  name?: string;
  /** Where a stray one in someone's text would move the cells along. */
  separator?: string;
}

const MOST_COLUMNS_OFFERED = 30;

interface Layout extends Columns {
  header?: Row;
  above: Row[];
  body: Row[];
  isGuess: boolean;
}

function widthOf(rows: Row[]): number {
  return Math.max(0, ...rows.map(({ cells }) => 1 + cells.findLastIndex((cell) => cell.trim() !== '')));
}

function layOut(rows: Row[], decided?: Columns): Layout {
  const found = findHeader(rows);
  const start =
    found?.place ??
    Math.max(
      0,
      rows.findIndex((row) => filledCells(row).length > 1),
    );
  const rest = rows.slice(start);
  const width = Math.min(widthOf(rest), MOST_COLUMNS_OFFERED);
  const used = range(0, width - 1).filter((column) => rest.some(({ cells }) => cells[column]?.trim()));
  // A few rows with a third cell do not stop it being a list of terms. They are named as left out.
  const isPairs =
    used.length > 1 &&
    rest.filter(({ cells }) => used.slice(2).some((column) => cells[column]?.trim())).length * 3 <
      rest.length;
  const pairs = range(0, width - 1).map((column): Role =>
    column === used[0] ? 'term' : column === used[1] ? 'definition' : 'none',
  );
  const roles = decided?.roles ?? found?.roles ?? (isPairs ? pairs : guessRoles(rest, width));
  const hasHeader =
    decided?.hasHeader ??
    Boolean(
      found ?? (!isPairs && rest[0]!.cells.filter((cell) => roleOf(cell) && cell.length > 1).length > 1),
    );
  return {
    roles,
    hasHeader,
    header: hasHeader ? rest[0] : undefined,
    above: rows.slice(0, start),
    body: rest.slice(Number(hasHeader)),
    isGuess: faultInColumns(roles) !== undefined || !(decided ?? found ?? isPairs),
  };
}

function nameOfForm({ header, roles }: Layout): string {
  const headings = header?.cells.map(plainHeading).join('|') ?? '';
  if (roles.includes('form')) return 'a Fogbound pack';
  if (/answer 1.*\|time limit.*\|correct answer\(s\)/.test(headings))
    return headings.includes('question #') ? 'a Blooket sheet' : 'a Kahoot sheet';
  if (headings.startsWith('question|correct answer|incorrect answer 1')) return 'a Gimkit sheet';
  return roles.includes('term') ? 'terms and definitions' : 'a sheet';
}

function notesOn(
  { header, roles, above }: Layout,
  where: (row: Row) => string,
  isDecided: boolean,
): string[] {
  const unknown =
    header?.cells.filter((cell, column) => cell.trim() && roles[column] === 'none' && !roleOf(cell)) ?? [];
  const skipped = above.filter((row) => !header || filledCells(row).length > 2);
  return [
    ...skipped
      .slice(0, 5)
      .map((row) => `${where(row)}, ${quoted(filledCells(row).join(' '))}, was taken as a title.`),
    ...(unknown.length > 0 && !isDecided
      ? [`Not used: ${listed(unknown.slice(0, 8).map((cell) => quoted(cell)))}.`]
      : []),
  ];
}

function answersDoubt(at: string, { right: [answer = ''], options }: Fields, meanings: Meanings): Doubt {
  const picked = (places?: number[]): string =>
    places ? `, so ${listed(places.map((place) => quoted(options[place]!)))}` : '';
  const isLetter = !/\d/.test(answer);
  return {
    topic: 'answers',
    question: `${at} gives its right answer as ${quoted(answer)}. What does that column hold?`,
    choices: {
      text: `The answer itself${picked(meanings.text)}`,
      place: `The option’s ${isLetter ? 'letter' : 'number, counting from 1'}${picked(meanings.place)}`,
      ...(!isLetter && {
        'from-zero': `The option’s number, counting from 0${picked(meanings['from-zero'])}`,
      }),
    },
  };
}

function datesDoubt(at: string, cell: string): Doubt {
  return {
    topic: 'dates',
    question: `${at} has ${quoted(cell)}. A spreadsheet turns entries like 1/2 or 3-4 into dates. Were the dates here meant?`,
    choices: { keep: 'Yes, they are dates', leave: 'No, leave those rows out' },
  };
}

function flawIn(
  row: Row,
  fields: Fields,
  { header, roles }: Layout,
  { separator }: Table,
  isDecided: boolean,
): Problem | undefined {
  const known = header ? header.cells.length : 1 + roles.findLastIndex((role) => role !== 'none');
  const isOverfull = (header ? separator && separator !== '\t' : !isDecided) && widthOf([row]) > known;
  if (isOverfull)
    return {
      problem: `It has more cells than the ${header ? 'header' : 'other rows'}. Is there a stray ${separator === '\t' || !separator ? 'cell' : quoted(separator)} in it?`,
    };
  return row.flaw ?? (fields.hasPicture ? NEEDS_PICTURE : undefined);
}

/** T and F are true and false only where the whole column is, since F is also fluorine. */
function truthReader(all: Fields[], isList: boolean): (answer: string) => boolean | undefined {
  const answers = all.filter((fields) => !hasOptions(fields)).flatMap(({ right }) => right);
  if (answers.every((answer) => /^(t|f|true|false)$/i.test(answer)) && (answers.length > 1 || !isList))
    return (answer) => /^t/i.test(answer);
  return isList ? () => undefined : truthOf;
}

export function readTable(table: Table, decisions: Decisions, reading = emptyReading('')): Reading {
  const layout = layOut(table.rows, decisions.columns);
  const { roles, hasHeader, header, above, body, isGuess } = layout;
  const where = ({ number }: Row): string =>
    table.name ? `Sheet ${quoted(table.name)}, row ${number}` : `Row ${number}`;
  const shown = [...(header ? [header] : []), ...body].slice(0, 3);
  reading.form ||= nameOfForm(layout);
  reading.table ??= {
    roles,
    hasHeader,
    isGuess,
    samples: roles
      .slice(0, MOST_COLUMNS_OFFERED)
      .map((_, column) => shown.map(({ cells }) => (cells[column] ?? '').slice(0, 60))),
  };
  if (isGuess) return reading;

  const isTemplate = /Kahoot|Blooket/.test(nameOfForm(layout));
  const isDecided = decisions.columns !== undefined;
  reading.notes.push(...notesOn(layout, where, isDecided));
  reading.title ??= above
    .map((row) => filledCells(row)[0]!)
    .find((cell, place) => place === 0 && !/template/i.test(cell));

  const optionsAt = optionColumns(roles, header);
  const hasStrayWords = ({ cells }: Row): boolean =>
    cells.some((cell, column) => /\p{L}/u.test(cell) && !header?.cells[column]?.trim());
  const entries = body
    // The rule under a Markdown table's header.
    .filter((row) => !filledCells(row).every((cell) => /^ *:?-{3,}:? *$/.test(cell)))
    .filter((row) => !header || String(filledCells(row)) !== String(filledCells(header)))
    .map((row) => ({ row, fields: fieldsOf(row, roles, optionsAt) }))
    // A template's spare rows hold only a number and a time limit.
    .filter(
      ({ row, fields }) =>
        row.flaw ??
        (fields.text || fields.right[0] || fields.wrong[0] || hasOptions(fields) || hasStrayWords(row)),
    );
  refuseBeyondLimit(reading.items.length + entries.length);

  const heading = plainHeading(header?.cells[roles.indexOf('right')] ?? '');
  const meanings = entries.map(({ fields }) =>
    hasOptions(fields) && !fields.form ? meaningsOf(fields.right[0] ?? '', fields.options) : undefined,
  );
  const stated = meaningInHeader(heading, isTemplate);
  const isInDoubt = doubterFor(
    meanings.filter((each) => each !== undefined),
    heading,
  );
  const truthAs = truthReader(
    entries.map(({ fields }) => fields),
    roles.includes('term'),
  );
  function raise(doubt: Doubt): void {
    if (!reading.doubts.some(({ topic }) => topic === doubt.topic)) reading.doubts.push(doubt);
  }

  /** Undefined while it waits for a decision. */
  function draft(row: Row, fields: Fields, known?: Meanings): Item | Problem | undefined {
    const settled =
      flawIn(row, fields, layout, table, isDecided) ?? (fields.form ? exportedItem(fields) : undefined);
    if (settled) return settled;
    const dated = row.dates?.find((column) => (roles[column] ?? 'none') !== 'none');
    if (dated !== undefined) {
      raise(datesDoubt(where(row), row.cells[dated]!));
      if (!decisions.dates) return undefined;
      if (decisions.dates === 'leave')
        return {
          problem: `The spreadsheet turned a cell into the date ${quoted(row.cells[dated]!)}. Format it as text, and type it again.`,
        };
    }
    if (!hasOptions(fields)) return itemWithoutOptions(fields, truthAs);
    const all = known ?? meaningsOf(fields.right[0] ?? '', fields.options);
    const isDoubtful =
      isInDoubt(all, fields.options) &&
      !(stated && all[stated] && !isInDoubt({ ...all, text: all.place }, []));
    if (!isDoubtful)
      return itemWithOptions(fields, (stated && all[stated]) ?? all.text ?? all.place, isTemplate);
    raise(answersDoubt(where(row), fields, all));
    return decisions.answers && itemWithOptions(fields, all[decisions.answers], isTemplate);
  }

  for (const [place, { row, fields }] of entries.entries()) {
    const item = draft(row, fields, meanings[place]);
    if (item)
      take(reading, where(row), fields.text || filledCells(row).join(' '), item, Boolean(fields.form));
  }
  return reading;
}
