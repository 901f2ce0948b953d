// Turns text in any of Moodle's four formats into a question's words.
import { replacingMaths } from '../../../questions/rules/maths';
import { hasCode } from '../../../questions/rules/passage';
import { htmlToText } from '../html';

export interface Shown {
  text: string;
  /** The markup that put a picture, a sound or the like among the words. */
  media?: string;
}

const LONE_PARAGRAPH = /^<p(?: [^<>]*)?>([^<>&\n\u00A0]*)(?:<br ?\/?>)?<\/p>$/;
const HAS_HTML =
  /<\/(p|b|i|u|em|strong|pre|code|su[bp]|span|div|li|td|font|a)>|[^\s<]\s?<br ?\/?>|<img [^<>]*src=|&(nbsp|amp|quot|[lg]t|#\d+|[a-z](acute|grave|uml|tilde));/i;
const MARKDOWN_IMAGE = /!\[([^\]\n]{0,500})\]\(([^)\s]*)[^)\n]{0,200}\)/g;
const EMPHASIS =
  /(?<![\w*])(?:\*\*(?=[^\s*])([^*\n]{1,300})\*\*|([*_])(\p{L}[\p{L}\p{N}'’ ]{0,80})\2)(?![\w*])/gu;
/** Formatting is dropped, unless the question asks about "the underlined word". */
const STRESSES = [
  [/underlined|subrayad|souligné|unterstrichen|sublinhad/i, /<\/?u>/gi, '_'],
  [/in bold|bold(ed)? word|en negrita|en gras|fettgedruckt|em negrito/i, /<\/?(b|strong)>/gi, '*'],
] as const;
const CODE = /```[^]{0,4000}?```|`[^`\n]+`/g;

/** Whether tags in its texts are more likely its subject than its formatting. */
export function isAboutHtml(question: string): boolean {
  return /\b(x?html5?|xml|tags?|entity|balises?|etiquetas?)\b/i.test(question.slice(0, 2000));
}

function fromHtml(html: string): Shown {
  // Most of an export is these, and a parser for each would double the time.
  const plain = /[<&\n\u00A0]/.test(html) ? LONE_PARAGRAPH.exec(html)?.[1] : html;
  if (plain !== undefined) return { text: plain };
  const { text, hasMedia } = htmlToText(
    STRESSES.reduce(
      (marked, [cue, tags, mark]) => (cue.test(html) ? marked.replace(tags, mark) : marked),
      html,
    ),
  );
  return { text, media: hasMedia ? html : undefined };
}

/** A file's own indentation would be taken for code. */
export function unindented(text: string): string {
  if (!text.includes('\n') || text.includes('<pre')) return text;
  const flush = text.replace(/^[ \t]+/gm, '');
  return hasCode(flush) ? text : flush;
}

function fromMarkdown(markdown: string, mayBeHtml: boolean): Shown {
  const [kept, images]: [string[], string[]] = [[], []];
  const keep = (text: string): string => `\uF8F0${kept.push(text) - 1}\uF8F1`;
  const prose = replacingMaths(markdown.replace(CODE, keep), keep)
    .replace(MARKDOWN_IMAGE, (_, alt: string, address: string) => {
      images.push(`<img src="${address}" alt="${alt.replaceAll('"', '&quot;')}">`);
      return '';
    })
    .replace(/\\([*_])/g, (_, mark: string) => keep(mark))
    .replace(EMPHASIS, '$1$3');
  const { text, media = '' } =
    mayBeHtml && HAS_HTML.test(prose) ? fromHtml(prose.replace(/(?<=[^>\n])\n/g, '<br>')) : { text: prose };
  const restored = (masked: string): string =>
    masked.replace(/\uF8F0(\d+)\uF8F1/g, (_, place: string) => kept[Number(place)] ?? '');
  // Maths may have code within it.
  return { text: restored(restored(text)), media: images.join('') + media || undefined };
}

export function shownAs(format: string, source: string, tagsAreText: boolean): Shown {
  const text = source.trim();
  if (format === 'html') {
    // Such as the option <br>, which would otherwise vanish.
    return tagsAreText && /^(<\/?\w+( ?\/)?>\s*){1,2}$/.test(text) ? { text } : fromHtml(text);
  }
  if (format === 'markdown') return fromMarkdown(text, !tagsAreText);
  // Moodle's own format may hold HTML too, but a bare tag there is more likely what the question is about.
  const isHtml =
    !format.startsWith('plain') &&
    !text.includes('`') &&
    (/&lt;/.test(text) ? text !== '&lt;' : !tagsAreText && HAS_HTML.test(text));
  return isHtml ? fromHtml(text) : { text };
}
