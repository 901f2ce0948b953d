// Hides the signs that are only text, so that every sign still to be seen is GIFT's own.
import { replacingMaths } from '../../../questions/rules/maths';

/** Each is hidden as a private character. A slash is, where it would begin a comment. */
const SIGNS = '\\:#={}~\n/';
const FIRST_STAND_IN = 0xf8e0;
const STAND_INS = /[\uF8E0-\uF8E8]/g;
/** Keeps a blank line in code from being blank. */
const FILLER = '\uF8E9';

/** How the answers open, unless they are a bare word. The `{T}` of `A^{T}` is TeX. */
export const OPENS_ANSWERS = /(?<!\^|[^_]_)\{\s*([=~#]|(t|f|true|false)\s*[}#]|\d*:[A-Z_]{2,15}:)/i;

const FENCED = /```[\w+#-]*[ \t]*\n(?:[^`]|`(?!``)){0,4000}```|<pre\b(?:[^<]|<(?!\/?pre\b)){0,4000}<\/pre>/g;
const INLINE = /`[^`\n]{1,300}`|<[a-z]\w* [^<>\n]{0,300}=["'][^<>\n]{0,2000}>|&#(?=x?[\da-f]{2,6};)/gi;

/** TeX's commands that begin as GIFT's line break does. */
const TEX_WITH_N =
  /\\n(e|eq|u|ot|otin|abla|eg|i|mid|leq|geq|ewline|exists|subseteq|parallel|olimits)(?![a-z])/;
/** An escaped brace that TeX needs bare, as in `\frac\{1\}\{2\}`, and not one of a set's. */
const ESCAPED_GROUP =
  /([\^_\]]|\\(?!(left|in|cup|cap|setminus|subset|subseteq|times|to|[bB]igl?)\\)[a-zA-Z]{1,20})\\\{|\\\{,/;

function hide(sign: string): string {
  return SIGNS.includes(sign) ? String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign)) : sign;
}

/** Moodle's own escapes. Those that are `kept` are somebody else's, and keep their backslash. */
function withoutEscapes(text: string, isKept?: (from: string) => boolean): string {
  return text.replace(/\\([\\:#={}~n])/g, (_, sign: string, at: number) =>
    isKept?.(text.slice(at, at + 12)) ? hide('\\') + hide(sign) : hide(sign === 'n' ? '\n' : sign),
  );
}

function verbatim(text: string, isKept?: (from: string) => boolean): string {
  return withoutEscapes(text, isKept).replace(/[:#={}~]|(?<=^[ \t]{0,40})\//gm, hide);
}

/** Whether what looks like code or maths really runs from one answer or question into another. */
function straddles(span: string): boolean {
  const marks = withoutEscapes(span);
  const [opened, closed] = [marks.split('{').length, marks.split('}').length];
  return opened !== closed || /\{\s*[=~#]|\s~\S|\n\s*(~|::)|^[^{]*\}/.test(marks);
}

function hiddenTex(tex: string): string {
  if (straddles(tex) || /\n[ \t]*\n/.test(tex)) return tex;
  const undoubled = tex.replaceAll('\\\\', '');
  const isEscaped = !/\\[^:#={}~n]|(?<!\\)[={}]/.test(undoubled) && !TEX_WITH_N.test(undoubled);
  if (isEscaped) return verbatim(tex);
  const hasSets = !ESCAPED_GROUP.test(tex) && !/\\\\[a-z]{2}/i.test(tex);
  return verbatim(
    tex,
    (from) =>
      from.search(TEX_WITH_N) === 0 || /^\\\\(?![a-z]{2})/i.test(from) || (hasSets && /^\\[{}]/.test(from)),
  );
}

function hiddenBlock(code: string): string {
  // A page of notes puts fences round the questions themselves.
  if (OPENS_ANSWERS.test(withoutEscapes(code)) && !/[;)]\s*\}/.test(code))
    return code.startsWith('`') ? code.replace(/^.*|```$/g, '') : code;
  const hasOwnLines = code.includes('\n');
  return verbatim(code, (from) => hasOwnLines && from[1] === 'n').replace(/\n(?=[ \t]*\n)/g, `\n${FILLER}`);
}

/** People seldom escape what is in their code and TeX, though Moodle asks them to. The lines stay as they were. */
export function hidden(text: string): string {
  const withoutCode = text
    .replace(FENCED, hiddenBlock)
    .replace(INLINE, (span) =>
      straddles(span) ? span : verbatim(span, (from) => span[0] === '`' && from[1] === 'n'),
    );
  // The \n of printf("…\n") is the program's.
  return withoutEscapes(replacingMaths(withoutCode, hiddenTex), (from) => /^\\n"[,)]/.test(from));
}

export function revealed(text: string): string {
  return text
    .replace(STAND_INS, (standIn) => SIGNS[standIn.charCodeAt(0) - FIRST_STAND_IN]!)
    .replaceAll(FILLER, '');
}
