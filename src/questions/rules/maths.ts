// Finds the TeX in a text, and tells it from money and from variables.

export interface Maths {
  /** With its delimiters. */
  typed: string;
  at: number;
  tex: string;
  /** It stands on a line of its own. */
  isDisplayed: boolean;
}

/** None can run past the next opening of its own sort, so that a search takes one pass. */
const DELIMITED = [
  String.raw`\\\((?<inline>(?:[^\\]|\\[^()]){1,2000})\\\)`,
  String.raw`\\\[(?<displayed>(?:[^\\]|\\[^[\]]){1,2000})\\\]`,
  String.raw`(?<!\$)\$\$(?<doubled>(?:[^\\$]|\\[^$]){1,2000})\$\$(?!\$)`,
  String.raw`\$(?<single>(?:[^\\$\n]|\\.){1,2000})\$`,
  String.raw`\\[\\$]`,
].join('|');

function isWordy(tex: string): boolean {
  return !/[\\^_=]/.test(tex) && /(^|\s)(\p{L}{3,}|or|to|is|in|of|ou|et)[.,]?\s/u.test(tex);
}

/** As in pandoc, but stricter, since these texts also hold PHP, shell, spreadsheets and prices in French. */
function isBetweenDollars(before: string, tex: string, after: string): boolean {
  if (/[\d$({]/.test(after) || before === '$' || /^[)"'’”,;:?/]|[(",]$/.test(tex) || isWordy(tex))
    return false;
  if (/[\p{L}\p{N}]/u.test(before) && !/^[\\^_]/.test(tex)) return false;
  if (/^\s|\s$/.test(tex))
    return /^\s.*\s$/.test(tex) && /[\\^]|[^\s=]\s?=\s?[^\s=]/.test(tex) && !/\w/.test(after);
  return !/\w/.test(after) || /[\p{L}\p{N}})]$/u.test(tex) || /^[\\^]/.test(tex);
}

export function mathsIn(text: string): Maths[] {
  if (!/[$\\]/.test(text)) return [];
  const found: Maths[] = [];
  const search = new RegExp(DELIMITED, 'g');
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const { 0: typed, index: at } = match;
    const { inline, displayed, doubled, single } = match.groups!;
    const tex = inline ?? displayed ?? doubled ?? single;
    if (!tex?.trim()) continue;
    const isMaths = single
      ? isBetweenDollars(text.charAt(at - 1), single, text.charAt(search.lastIndex))
      : !doubled || !isWordy(doubled);
    if (isMaths) found.push({ typed, at, tex, isDisplayed: !inline && !single });
    // Its closing sign may open something else.
    else search.lastIndex = at + 1;
  }
  return found;
}

/** Words and maths, in order. Someone who writes maths between dollars writes a dollar as `\$`. */
export function splitMaths(text: string): (string | Maths)[] {
  const found = mathsIn(text);
  if (found.length === 0) return [text];
  const wordsAfter = (maths: Maths | undefined, next: Maths | undefined): string => {
    const words = text.slice(maths ? maths.at + maths.typed.length : 0, next?.at).replaceAll('\\$', '$');
    // Displayed maths brings its own line breaks.
    return words.slice(
      Number(Boolean(maths?.isDisplayed) && words.startsWith('\n')),
      next?.isDisplayed && words.endsWith('\n') ? -1 : undefined,
    );
  };
  return [
    wordsAfter(undefined, found[0]),
    ...found.flatMap((maths, at) => [maths, wordsAfter(maths, found[at + 1])]),
  ];
}

export function replacingMaths(text: string, replace: (maths: string) => string): string {
  let from = 0;
  const pieces = mathsIn(text).map(({ at, typed }) => {
    const before = text.slice(from, at);
    from = at + typed.length;
    return before + replace(typed);
  });
  return pieces.join('') + text.slice(from);
}
