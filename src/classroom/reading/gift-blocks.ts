// Cuts GIFT into single questions, and mends what Moodle forgives and the parser does not.
import type { Problem } from '../../core/result';
import { ROWS_BEFORE_HEADER } from './columns';
import { refuseBeyondLimit } from './limits';

export interface Block {
  line: number;
  text: string;
}

/** The parser folds all white space, so the line breaks and indentation of code go through it as these. */
export const STAND_INS = { '\n': '\uE001', ' ': '\uE002', '\t': '\uE003' };

/** The same length, with every escaped character hidden. */
function bare(text: string): string {
  return text.replace(/\\[^\n]/g, '__');
}

export function isGift(text: string): boolean {
  return /\{\s*([=~#}]|(t|f|true|false)\s*[}#])|^\s*(::.*::|\$CATEGORY:|\[(html|markdown|moodle|plain)\])|^[^\t\n]+[?.]\s*\{[^{}\n]+\}\s*$/im.test(
    bare(text.slice(0, 100_000)).replace(/^(.{2000}).+$/gm, '$1'),
  );
}

/** Blank lines part questions, but people also put them inside one, or leave them out. */
export function blocksOfGift(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let state: 'none' | 'stem' | 'answers' | 'closed' = 'none';
  let isAfterGap = true;
  const nextBrace = (from: number): string | undefined =>
    /[{}]/.exec(bare(lines.slice(from, from + 60).join('\n')))?.[0];
  for (const [place, line] of lines.entries()) {
    if (/^\s*(\/\/|\$CATEGORY:)/i.test(line)) continue;
    if (line.trim() === '') {
      isAfterGap = true;
      continue;
    }
    const marks = bare(line);
    const last = blocks.at(-1);
    const carriesOn: boolean = {
      none: () => false,
      stem: () =>
        !isAfterGap ||
        /^\s*\{([^}]*|.*\}\s*)$/.test(marks) ||
        /^\s*::.*::\s*$/.test(last!.text) ||
        last!.text.lastIndexOf('<pre') > last!.text.lastIndexOf('</pre'),
      answers: () => (isAfterGap ? nextBrace(place) === '}' : !/^[^}]*\{/.test(marks)),
      closed: () => !isAfterGap && !marks.includes('{') && !/^\s*::/.test(marks),
    }[state]();
    if (carriesOn) last!.text += `\n${line}`;
    else refuseBeyondLimit(blocks.push({ line: place + 1, text: line }) - ROWS_BEFORE_HEADER);
    const brace = marks.match(/[{}]/g)?.at(-1);
    state = brace ? (brace === '{' ? 'answers' : 'closed') : carriesOn ? state : 'stem';
    isAfterGap = false;
  }
  return blocks;
}

function escaping(marks: RegExp, text: string): string {
  return text.replace(/\\[^\n]|[:=~#]/g, (mark) =>
    mark.length === 1 && marks.test(mark) ? `\\${mark}` : mark,
  );
}

function standingIn(space: string): string {
  return space.replace(/[\n \t]/g, (each) => STAND_INS[each as keyof typeof STAND_INS]);
}

/** Which `=` and `~` are text, as in `~x=1 =x=3`, going by how the ones that begin answers are set out. */
function textMarksIn(answers: string): RegExp | undefined {
  if ((answers.match(/^[ \t]*[=~]/gm) ?? []).length > 1 && !/\S +~\S/.test(answers))
    return /(?<=[^\s\\][ \t]*)[=~]/g;
  if (/^\s*[=~]\S/.test(answers) && (/\S\s+[=~]\S/.test(answers) || !answers.includes('~')))
    return /(?<=[^\s\\])[=~]|(?<=\S +)=(?==? )/g;
  return undefined;
}

function mendAnswers(given: string): string {
  if (/^\s*#/.test(given) || given.trim() === '') return given;
  const marks = textMarksIn(given);
  const answers = (marks ? given.replace(marks, '\\$&') : given).replace(
    /(?<=[=~] *[A-G])#(?=\s*($|[=~#]))/g,
    '\\#',
  );
  const truth = /^\s*(true|false|t|f)\s*(?=#|$)/i.exec(answers)?.[0];
  const rest = escaping(/:/, answers.slice(truth?.length)).replace(/(?<=\\n)[ \t]+/g, standingIn);
  // The parser takes {Tokyo} for a T that goes wrong.
  return truth ? truth.toUpperCase() + rest : /^\s*[=~]/.test(rest) ? rest : `=${rest}`;
}

export function mendBlock(text: string): string | Problem {
  const marks = bare(text);
  const braces = marks.replace(/[^{}]/g, '');
  if (braces === '') return { problem: 'It is a description, with nothing to answer.' };
  if (braces === '{') return { problem: 'Its answers have no closing }.' };
  if (braces !== '{}')
    return { problem: 'It has more braces than one pair. Write those that are text as \\{ and \\}.' };
  const [title = ''] = /^\s*::.*?::\s*/s.exec(marks) ?? [];
  const [from, to] = [marks.indexOf('{'), marks.indexOf('}')];
  const stem = (part: string): string =>
    escaping(/./, part.trim()).replace(/\n[ \t]*|(?<=\\n)[ \t]+/g, standingIn);
  return `${stem(text.slice(title.length, from))}{${mendAnswers(text.slice(from + 1, to))}}${stem(text.slice(to + 1).replace(/^\s*(\/\/.*|\.\s*)$/, ''))}`;
}
