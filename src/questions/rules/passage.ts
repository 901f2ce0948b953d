import { replacingMaths } from './maths';

export interface Block {
  text: string;
  isCode: boolean;
}

const STATEMENT =
  /^(\s{2,}\S|\t|>>> |(def|class|for|while|if|elif|else|try|except|with)\b.*:$|(import|return) \w|from \w+ import |[a-z_][\w.[\], ]{0,60}[-+*/]?= ?\S|[\w.]+\(.*\);?$|[{}]$|.*\{$)/;

/** Prose can end in a semicolon too, so code must also begin as a statement does, or have its signs and few bare words. */
const DECLARATION =
  /^\s?((int|long|float|double|char|bool|boolean|void|var|let|const|String) [\w$*]+ ?[;=,([]|(public|private|protected|static|final|unsigned|using|throw) (static|final|int|void|double|boolean|namespace|new|[A-Z])|(echo|SELECT|INSERT|UPDATE|DELETE|CREATE|DROP|FROM|WHERE|ORDER|GROUP) |(break|continue|return|end);|(return|import|export) .*[=({"]|(if|for|while) ?\(|[a-z-]+: ?\S+;)/;
const SIGNS = /\w[([]|[=}]|<<|>>|\+\+|\w--|\$[a-z_]/;
const BARE_WORDS = /(^| )\p{L}+,? \p{L}+,? \p{L}+[ ,;]/u;
const QUOTED = /"[^"]*"|(?<!\w)'[^']*'/g;

/** Stands for each character of maths. */
const MASK = '\0';

function masked(text: string): string {
  return replacingMaths(text, (maths) => maths.replace(/./g, MASK));
}

function sortOf(line: string): 'code' | 'prose' | 'either' {
  const isStatement = STATEMENT.test(line);
  if (!isStatement && !line.endsWith(';')) return 'prose';
  const bare = line.slice(0, 500).replace(QUOTED, '""');
  if (bare.includes(MASK) || /\\[a-z]{2,20}\{/.test(bare)) return 'prose';
  if (DECLARATION.test(bare)) return 'code';
  if (/^\S.*;$/.test(bare) && BARE_WORDS.test(bare)) return 'prose';
  return isStatement || SIGNS.test(bare) ? 'code' : 'either';
}

function sortLines(text: string): Block[] {
  const lines = text.split('\n');
  const sorts = lines.length > 1 ? masked(text).split('\n').map(sortOf) : [];
  const blocks: Block[] = [];
  for (const [at, line] of lines.entries()) {
    const last = blocks.at(-1);
    const followsCode = Boolean(last?.isCode);
    const isCode =
      line === ''
        ? followsCode
        : sorts[at] === 'code' || (sorts[at] === 'either' && (followsCode || sorts[at + 1] === 'code'));
    if (last?.isCode === isCode) last.text += `\n${line}`;
    else blocks.push({ text: line, isCode });
  }
  return blocks;
}

/** A teacher's text as prose and code: what is fenced with ``` is code, and so are lines that look like it. */
export function blocksOf(text: string): Block[] {
  return text
    .split(/^```\w*\n(.*?)\n```$/ms)
    .flatMap((part, index) => (index % 2 === 1 ? [{ text: part, isCode: true }] : sortLines(part)))
    .map((block) => ({ ...block, text: block.text.replace(/^\n+/, '').trimEnd() }))
    .filter((block) => block.text !== '');
}

export function hasCode(text: string): boolean {
  return blocksOf(text).some(({ isCode }) => isCode);
}

/** Prose and the code between its backticks, by turns. A backtick with no partner is only a character. */
export function spansOf(text: string): string[] {
  return text.split(/(?<![\p{L}\p{N}])`([^`]+)`/u);
}
