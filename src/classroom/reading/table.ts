// Reads rows and columns, from whatever they came.
import type { Problem } from '../../core/result';
import { listed, quoted } from '../../core/words';
import type { Item } from '../../questions/own/item';
import { doubterFor, meaningInHeader, meaningsOf } from './answers';
import { filledCells, type Row } from './cells';
import { columnsWith, optionColumns, plainHeading } from './columns';
import { answersDoubt, datesDoubt, severalDoubt } from './doubts';
import { asksForAll, truthOf } from './items';
import { type Layout, layOut, MOST_COLUMNS_OFFERED, sectionsOf, unknownHeadings, widthOf } from './layout';
import { refuseBeyondLimit } from './limits';
import { type Decisions, type Doubt, emptyReading, type Reading } from './reading';
import {
  exportedItem,
  type Fields,
  fieldsOf,
  hasOptions,
  isDefinition,
  itemWithOptions,
  itemWithoutOptions,
} from './row';
import { SHEET_FORM_NAMES, sheetFormOf } from './sheet-form';
import { NEEDS_PICTURE, take } from './take';

export interface Table {
  rows: Row[];
  /** Where a workbook has several sheets. */
  name?: string;
  /** Where a stray one in someone's text would move the cells along. */
  separator?: string;
}

const SPREADSHEET_ERROR = /^#(NAME\?|REF!|VALUE!|DIV\/0!|N\/A|NUM!|ERROR!)$/;

function notesOn(layout: Layout, where: (row: Row) => string, isDecided: boolean): string[] {
  const unknown = isDecided ? [] : unknownHeadings(layout);
  const skipped = layout.above.filter((row) => !layout.header || filledCells(row).length > 1);
  return [
    ...skipped
      .slice(0, 20)
      .map((row) => `${where(row)}, ${quoted(filledCells(row).join(' '))}, was taken as a title.`),
    ...(unknown.length > 0 ? [`Not used: ${listed(unknown.slice(0, 8).map((cell) => quoted(cell)))}.`] : []),
  ];
}

function flawIn(
  row: Row,
  fields: Fields,
  { header, roles }: Layout,
  { separator }: Table,
  isDecided: boolean,
): Problem | undefined {
  if (row.flaw ?? fields.hasPicture) return row.flaw ?? NEEDS_PICTURE;
  const error = [...fields.right, ...fields.options, ...fields.wrong, fields.text].find((cell) =>
    SPREADSHEET_ERROR.test(cell),
  );
  if (error && !fields.form && !/error|spreadsheet|excel|formula/i.test(fields.text))
    return {
      problem: `A cell holds the error ${error}. To begin one with = or -, type an apostrophe first.`,
    };
  const canShift = separator !== undefined && separator !== '\t';
  const known = header
    ? canShift
      ? header.cells.length
      : widthOf([header])
    : 1 + roles.findLastIndex((role) => role !== 'none');
  // Beside a question's options, an unheaded cell is only a remark.
  const matters = canShift || (!isDecided && columnsWith(roles, 'option', 'wrong').length === 0);
  if (!matters || (isDecided && !header) || widthOf([row]) <= known) return undefined;
  const advice = canShift ? `Is there a stray ${quoted(separator)} in it?` : 'Give each column a heading.';
  return { problem: `It has more cells than the ${header ? 'header' : 'other rows'}. ${advice}` };
}

/** T and F are true and false only where the whole column is, since F is also fluorine. */
function truthReader(all: Fields[], isList: boolean): (answer: string) => boolean | undefined {
  const answers = all.filter((fields) => !hasOptions(fields)).flatMap(({ right }) => right);
  if (answers.every((answer) => /^(t|f|true|false)$/i.test(answer)) && (answers.length > 1 || !isList))
    return (answer) => /^t/i.test(answer);
  return isList ? () => undefined : truthOf;
}

function entriesIn({ header, body, roles }: Layout): { row: Row; fields: Fields }[] {
  const optionsAt = optionColumns(roles, header);
  const hasStrayWords = ({ cells }: Row): boolean =>
    cells.some((cell, column) => /\p{L}/u.test(cell) && !header?.cells[column]?.trim());
  return (
    body
      // The rule under a Markdown table's header, and the header over again.
      .filter((row) => !filledCells(row).every((cell) => /^ *:?-{3,}:? *$/.test(cell)))
      .filter((row) => !header || String(filledCells(row)) !== String(filledCells(header)))
      .map((row) => ({ row, fields: fieldsOf(row, roles, optionsAt) }))
      // A template's spare rows hold only a number and a time limit.
      .filter(
        ({ row, fields }) =>
          row.flaw ??
          (fields.text || fields.right[0] || fields.wrong[0] || hasOptions(fields) || hasStrayWords(row)),
      )
  );
}

function readBody(
  layout: Layout,
  table: Table,
  decisions: Decisions,
  reading: Reading,
  where: (row: Row) => string,
): void {
  const { roles, header } = layout;
  const form = sheetFormOf(layout);
  const isTemplate = form === 'kahoot' || form === 'blooket';
  const entries = entriesIn(layout);
  refuseBeyondLimit(reading.items.length + entries.length);
  const all = entries.map(({ fields }) => fields);
  const heading = plainHeading(header?.cells[roles.indexOf('right')] ?? '');
  const meanings = new Map(
    all.filter(hasOptions).map((fields) => [fields, meaningsOf(fields.right[0] ?? '', fields.options)]),
  );
  const stated = meaningInHeader(heading, isTemplate);
  const isInDoubt = doubterFor(
    [...meanings.values()],
    [...meanings.keys()].map(({ options }) => options),
    heading,
    isTemplate,
  );
  const truthAs = truthReader(all, roles.includes('term'));
  const hasDefinitions = all.filter((fields) => !hasOptions(fields) && isDefinition(fields)).length > 1;

  /** Puts the question once, and gives its answer if there is one yet. */
  function ask<Topic extends Doubt['topic']>(topic: Topic, doubt: () => Doubt): Decisions[Topic] {
    if (!reading.doubts.some((each) => each.topic === topic)) reading.doubts.push(doubt());
    return decisions[topic];
  }

  function draftChoice(row: Row, fields: Fields): Item | Problem | undefined {
    const [known, [answer = '']] = [meanings.get(fields)!, fields.right];
    let right = (stated && known[stated]) ?? known.text ?? known.place;
    if (isInDoubt(known, fields.options, answer) || (decisions.answers === 'apart' && !known.text)) {
      const meaning = ask('answers', () => answersDoubt(where(row), fields, known));
      if (!meaning) return undefined;
      if (meaning === 'apart')
        return itemWithOptions({ ...fields, options: [answer, ...fields.options] }, [0], undefined);
      right = known[meaning];
    }
    if (isTemplate || (right?.length ?? 0) < 2) return itemWithOptions(fields, right, undefined);
    const needed = asksForAll(fields.text) ? 'all' : ask('several', () => severalDoubt(where(row)));
    return needed && itemWithOptions(fields, right, needed === 'all' || undefined);
  }

  /** Undefined while it waits for a decision. */
  function draft(row: Row, fields: Fields): Item | Problem | undefined {
    const settled =
      flawIn(row, fields, layout, table, decisions.columns !== undefined) ??
      (fields.form ? exportedItem(fields) : undefined);
    if (settled) return settled;
    const dated = row.cells[row.dates?.find((column) => (roles[column] ?? 'none') !== 'none') ?? -1];
    const fate = dated === undefined ? 'keep' : ask('dates', () => datesDoubt(where(row), dated));
    if (fate !== 'keep')
      return (
        fate && {
          problem: `The spreadsheet turned a cell into the date ${quoted(dated!)}. Format it as text, and type it again.`,
        }
      );
    return hasOptions(fields)
      ? draftChoice(row, fields)
      : itemWithoutOptions(fields, truthAs, hasDefinitions);
  }

  for (const { row, fields } of entries) {
    const item = draft(row, fields);
    if (item)
      take(reading, where(row), fields.text || filledCells(row).join(' '), item, Boolean(fields.form));
  }
}

export function readTable(table: Table, given: Decisions, reading = emptyReading('')): Reading {
  const where = ({ number }: Row): string =>
    table.name ? `Sheet ${quoted(table.name)}, row ${number}` : `Row ${number}`;
  for (const rows of sectionsOf(table.rows)) {
    // What the teacher says of the columns is about the first table, whose columns they were shown.
    const isFirst = !reading.table;
    const decisions = isFirst ? given : { ...given, columns: undefined };
    const layout = layOut(rows, decisions.columns);
    const { roles, hasHeader, header, above, body, isGuess } = layout;
    const shown = [...(header ? [header] : []), ...body].slice(0, 3);
    const samples = roles
      .slice(0, MOST_COLUMNS_OFFERED)
      .map((_, column) => shown.map(({ cells }) => (cells[column] ?? '').slice(0, 60)));
    reading.form ||= SHEET_FORM_NAMES[sheetFormOf(layout)];
    reading.table ??= { roles, hasHeader, isGuess, samples };
    if (reading.table.isGuess) break;
    if (isGuess) {
      take(reading, where(rows[0]!), '', {
        problem: 'The columns of the table that starts here are unclear. Paste it by itself.',
      });
      continue;
    }
    reading.notes.push(...notesOn(layout, where, decisions.columns !== undefined));
    reading.title ??= above
      .map((row) => filledCells(row)[0]!)
      .find((cell, place) => place === 0 && !/template/i.test(cell));
    readBody(layout, table, decisions, reading, where);
  }
  return reading;
}
