export interface Block {
  text: string;
  isCode: boolean;
}

const STATEMENT =
  /^(\s{2,}\S|\t|>>> |(def|class|for|while|if|elif|else|try|except|with)\b.*:$|(import|return) \w|from \w+ import |[a-z_][\w.[\], ]{0,60}[-+*/]?= ?\S|[\w.]+\(.*\);?$|[{}]$|.*[;{]$)/;

function sortLines(text: string): Block[] {
  const lines = text.split('\n');
  const blocks: Block[] = [];
  for (const line of lines) {
    const last = blocks.at(-1);
    const isCode = line === '' ? Boolean(last?.isCode) : lines.length > 1 && STATEMENT.test(line);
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
