// Finds a table's header, and what each column is for.
import { range, sum } from '../../core/lists';
import { OPTION_LETTERS } from '../../questions/rules/shuffling';
import { filledCells, type Row } from './cells';

export const ROLE_NAMES = {
  none: 'Not used',
  question: 'Question',
  code: 'Code for the question',
  option: 'An option',
  right: 'Right answer',
  wrong: 'A wrong answer',
  why: 'Explanation',
  term: 'Term',
  definition: 'Definition',
};
export type Role = keyof typeof ROLE_NAMES | 'picture' | 'reply' | 'form';

export interface Columns {
  roles: Role[];
  hasHeader: boolean;
}

export const ROWS_BEFORE_HEADER = 200;

/** The first that fits decides. */
const HEADINGS: [Role, RegExp][] = [
  ['form', /^fogbound form$/],
  ['reply', /^reply [a-j]$/],
  ['picture', /^(question |answer \w )?(image|picture|photo|media)( (url|link|file))?$/],
  [
    'none',
    /^(question |q |item )?(#|no|num|number|id|type|title|name)$|^(time|points?|marks?|score|topic|tags?|level|difficulty|category|unit|subject|typing answer)\b/,
  ],
  ['why', /^(answer |general )?(explanation|feedback|rationale|reason|why)s?\b/],
  ['wrong', /^(incorrect|wrong|distractors?|decoy|false answer)(\b|\d)/],
  [
    'right',
    /^(the )?(correct|right) ?(answers?|ans|options?|choices?|responses?|letter|number|index|\(|\d|$)|^(answer|ans) (key|letter|number|no|index|text)$|^(key|solution|t(rue)? ?(\/|or) ?f(alse)?)$/,
  ],
  [
    'option',
    /^(answer |possible )?(answer|ans|option|opt|choice|alternative|response)( ?#?(\d\d?|[a-j])\b.*)$|^(answer )?(option|choice)s?$|^\(?[a-j]\)?$|^a?[1-9]$/,
  ],
  ['right', /^(answer|ans)s?( ?\(.*\))?$/],
  ['question', /^(quiz )?(questions?|problem|prompt|stem|statement|q)( ?text)?( ?[(\-–].*)?$/],
  ['term', /^(term|front|word|key ?word|key term|vocabulary|vocab)s?$/],
  ['definition', /^(definition|back|meaning|translation)s?$/],
  ['code', /^(code|snippet|code snippet|program)$/],
];

export function plainHeading(cell: string): string {
  return cell
    .slice(0, 200)
    .toLowerCase()
    .replace(/[\s_*]+/g, ' ')
    .replace(/ ?[.:?]? ?$/, '')
    .trim();
}

/** Undefined for a heading that means nothing here. */
export function roleOf(cell: string): Role | undefined {
  const heading = plainHeading(cell);
  return HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];
}

export function columnsWith(roles: Role[], ...wanted: Role[]): number[] {
  return roles.flatMap((role, column) => (wanted.includes(role) ? [column] : []));
}

/** By what their headings say, since "B" means the column headed B wherever it stands. A gap is -1. */
export function optionColumns(roles: Role[], header?: Row): number[] {
  const columns = columnsWith(roles, 'option');
  const places = columns.map((column) => {
    const [, label = ''] =
      /(?:^|^\(|^[a-z ]+? ?#?)(\d\d?|\b[a-j])\b/.exec(plainHeading(header?.cells[column] ?? '')) ?? [];
    return /\d/.test(label) ? Number(label) - 1 : label ? OPTION_LETTERS.indexOf(label.toUpperCase()) : -1;
  });
  const isLabelled = places.includes(0) && !places.includes(-1) && new Set(places).size === places.length;
  return isLabelled
    ? range(0, Math.max(...places)).map((place) => columns[places.indexOf(place)] ?? -1)
    : columns;
}

/** What stops these columns from making questions. */
export function faultInColumns(roles: Role[]): string | undefined {
  const count = (...wanted: Role[]): number => columnsWith(roles, ...wanted).length;
  if (count('question', 'term') !== 1) return 'Choose one column as the question, or the term.';
  if (count('right', 'definition') === 0)
    return 'Choose the column with the right answer, or the definition.';
  const isSingle = count('option') > 0 || count('definition') > 0;
  return isSingle && count('right', 'definition') > 1
    ? 'Choose only one column as the right answer.'
    : undefined;
}

/** The row's roles, if it could be a header, and how many columns it names. */
export function asHeader({ cells }: Row): { roles: Role[]; named: number } | undefined {
  if (!cells.some((cell) => /^\s*(q|prompt|problem|stem|statement|term|front|word|key|vocab)/i.test(cell)))
    return undefined;
  const roles = cells.map((cell) => roleOf(cell) ?? 'none');
  const count = (...wanted: Role[]): number => columnsWith(roles, ...wanted).length;
  const isHeader =
    count('question', 'term') > 0 && (count('right', 'definition', 'wrong') > 0 || count('option') > 1);
  return isHeader ? { roles, named: roles.length - count('none') } : undefined;
}

export function findHeader(rows: Row[]): { place: number; roles: Role[]; named: number } | undefined {
  for (const [place, row] of rows.slice(0, ROWS_BEFORE_HEADER).entries()) {
    const header = asHeader(row);
    // In a list of words, "question" and "answer" can be one more pair.
    const alike = rows
      .slice(0, place)
      .filter((above) => filledCells(above).length === filledCells(row).length);
    if (header && !(header.named === 2 && alike.length > 1)) return { place, ...header };
  }
  return undefined;
}

const PAIR_HEADING =
  /^(english|french|german|spanish|italian|latin|portuguese|dutch|welsh|irish|polish|russian|chinese|japanese|korean|arabic|français|anglais|deutsch|englisch|español|inglés|frage|antwort|réponse|pregunta|respuesta|country|capital|element|symbol|event|date|year)$/;

/** Whether the first row of a list of pairs names its columns, as "French, English" does. */
export function namesPair(row: Row): boolean {
  return filledCells(row).every(
    (cell) => PAIR_HEADING.test(plainHeading(cell)) || (cell.length > 2 && roleOf(cell)),
  );
}

/** For the teacher to confirm: the wordiest column asks, and the last answers. */
export function guessRoles(rows: Row[], width: number): Role[] {
  const lengths = range(0, width - 1).map((column) =>
    sum(rows.slice(0, 50).map(({ cells }) => cells[column]?.trim().length ?? 0)),
  );
  const question = lengths.findIndex((length) => length > Math.max(...lengths) / 2);
  const last = lengths.findLastIndex(Boolean);
  return lengths.map((length, column) => {
    if (column === question) return 'question';
    return column < question || length === 0 ? 'none' : column === last ? 'right' : 'option';
  });
}
