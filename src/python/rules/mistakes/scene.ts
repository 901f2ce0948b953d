// A program as the rules read it. It may not compile, so it is read by its look.

export interface Scene {
  /** Without their comments, or what their texts say. An f-string keeps its braces and what is in them. */
  lines: string[];
  /** The place of the line that went wrong, or -1 if it was none of the program's. */
  at: number;
  line: string;
  /** That line as it was typed. */
  typed: string;
}

const LONGEST_LINE = 300;
const COMMENT_OR_TEXT =
  /#.*|(\b(?:fr?|rf))?(?:("""|''')(?:\\[^]|[^\\])*?(?:\2|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\3|(?=\n)|$))/gi;

function emptied(whole: string, prefix = '', triple?: string, single?: string): string {
  const quote = (triple ?? single)?.[0];
  if (!quote) return '';
  return prefix + quote + (whole.match(prefix ? /\{[^{}]*\}|\n/g : /\n/g) ?? []).join('') + quote;
}

export function sceneOf(code: string, lineNumber: number): Scene {
  const linesOf = (text: string): string[] =>
    text.split('\n').map((line) => line.slice(0, LONGEST_LINE).trimEnd());
  const lines = linesOf(code.replace(COMMENT_OR_TEXT, emptied));
  const at = lineNumber - 1;
  return { lines, at, line: lines[at] ?? '', typed: linesOf(code)[at] ?? '' };
}

export const indentOf = (line: string): number => line.search(/\S|$/);

/** The places of the lines that begin the blocks round this one, the innermost first. */
export function headsOf(lines: string[], at: number): number[] {
  const heads: number[] = [];
  let indent = indentOf(lines[at] ?? '');
  for (let place = at - 1; place >= 0 && indent > 0; place--) {
    const line = lines[place]!;
    if (!/^\s*\w/.test(line) || indentOf(line) >= indent) continue;
    heads.push(place);
    indent = indentOf(line);
  }
  return heads;
}

const SCOPE = /^\s*(def|class)\b/;

export function scopesOf(lines: string[], at: number): number[] {
  return headsOf(lines, at).filter((head) => SCOPE.test(lines[head]!));
}

export interface Giving {
  at: number;
  /** The place of the `def` or `class` whose name it is, or -1 for the whole program's. */
  scope: number;
  how: 'value' | 'parameter' | 'def' | 'class' | 'import';
}

/** Each place at which a name is given its meaning. */
export function givingsOf({ lines }: Scene, name: string): Giving[] {
  const word = `(?<![\\w.])${escaped(name)}(?!\\w)`;
  const ways: [Giving['how'], RegExp][] = [
    ['def', new RegExp(`^\\s*def ${word}`)],
    ['class', new RegExp(`^\\s*class ${word}`)],
    ['parameter', new RegExp(`^\\s*def .*[(,][ *]*${word}`)],
    ['import', new RegExp(`\\bimport (?:.*[ ,])?${word}(?! as )`)],
    ['value', new RegExp(`(?:^|:)[\\w\\s,]*${word}[\\w ,]*=(?!=)(?!.*,$)`)],
    ['value', new RegExp(`^\\s*for [\\w ,(]*${word}[\\w ,)]* in |\\bas ${word}`)],
  ];
  return lines.flatMap((line, at) => {
    const how = line.includes(name) && ways.find(([, pattern]) => pattern.test(line))?.[0];
    return how ? [{ at, how, scope: how === 'parameter' ? at : (scopesOf(lines, at)[0] ?? -1) }] : [];
  });
}

/** With nothing between its outermost brackets. */
export function outlineOf(line: string): string {
  let depth = 0;
  return line.replace(/./g, (sign) => {
    if ('([{'.includes(sign)) return depth++ === 0 ? sign : '';
    if (')]}'.includes(sign)) depth--;
    return depth > 0 ? '' : sign;
  });
}

/** The line, less the name of a call whose result it does not use, and then what last set each of its names. */
export function sourcesOf(scene: Scene): string[] {
  const { lines, at, line } = scene;
  const command = /(?:^|:)\s*(?:[\w.[\](){}]*\.)?(\w+)\(\)?$/.exec(outlineOf(line))?.[1];
  const stored = (line.match(/(?<![\w.])[a-z_]\w*/gi) ?? []).flatMap((name) => {
    const last = givingsOf(scene, name).findLast((giving) => giving.at < at);
    return last?.how === 'value' ? [lines[last.at]!] : [];
  });
  return [command ? line.replace(new RegExp(`\\b${command}\\(`), '(') : line, ...stored];
}

export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
