// Finds where a table starts, and how its columns are to be taken.
import { range } from '../../core/lists';
import { filledCells, type Row } from './cells';
import {
  asHeader,
  type Columns,
  columnsWith,
  faultInColumns,
  findHeader,
  guessRoles,
  namesPair,
  type Role,
  roleOf,
} from './columns';

export const MOST_COLUMNS_OFFERED = 30;

export interface Layout extends Columns {
  header?: Row;
  above: Row[];
  body: Row[];
  isGuess: boolean;
}

export function widthOf(rows: Row[]): number {
  return Math.max(0, ...rows.map(({ cells }) => 1 + cells.findLastIndex((cell) => cell.trim() !== '')));
}

/** A sheet can hold several tables, each under its own header. */
export function sectionsOf(rows: Row[]): Row[][] {
  const first = findHeader(rows);
  if (!first || first.roles.includes('form')) return [rows];
  const starts = rows.flatMap((row, place) =>
    place > first.place && (asHeader(row)?.named ?? 0) > 2 ? [place] : [],
  );
  return [0, ...starts].map((start, index) => rows.slice(start, starts[index]));
}

export function unknownHeadings({ header, roles }: Pick<Layout, 'header' | 'roles'>): string[] {
  return (
    header?.cells.filter((cell, column) => cell.trim() && roles[column] === 'none' && !roleOf(cell)) ?? []
  );
}

export function layOut(rows: Row[], decided?: Columns): Layout {
  const found = findHeader(rows);
  const start =
    found?.place ??
    Math.max(
      0,
      rows.findIndex((row) => filledCells(row).length > 1),
    );
  const rest = rows.slice(start);
  const columns = range(0, Math.min(widthOf(rest), MOST_COLUMNS_OFFERED) - 1);
  const [first, second, ...others] = columns.filter((column) =>
    rest.some(({ cells }) => cells[column]?.trim()),
  );
  // A few rows with a third cell do not stop it being a list of terms. They are named as left out.
  const isPairs =
    second !== undefined &&
    3 * rest.filter(({ cells }) => others.some((column) => cells[column]?.trim())).length < rest.length;
  const pairs = columns.map((column): Role =>
    column === first ? 'term' : column === second ? 'definition' : 'none',
  );
  const roles = decided?.roles ?? found?.roles ?? (isPairs ? pairs : guessRoles(rest, columns.length));
  const isHeaded = isPairs
    ? namesPair(rest[0]!)
    : rest[0]!.cells.filter((cell) => roleOf(cell) && cell.length > 1).length > 1;
  const hasHeader = decided?.hasHeader ?? (found !== undefined || isHeaded);
  const header = hasHeader ? rest[0] : undefined;
  // With no options named, several strange columns may well be them.
  const isUnsure = found
    ? columnsWith(roles, 'option', 'wrong', 'definition').length === 0 &&
      unknownHeadings({ header, roles }).length > 1
    : !isPairs;
  return {
    roles,
    hasHeader,
    header,
    above: rows.slice(0, start),
    body: rest.slice(Number(hasHeader)),
    isGuess: faultInColumns(roles) !== undefined || (!decided && isUnsure),
  };
}
