// Takes the markup out of a line, and remembers which of its words stood out.
import { scripted } from '../html';

interface Stress {
  /** Such as bold, or one colour. */
  kind: string;
  from: number;
  to: number;
}

export interface Inline {
  text: string;
  stresses: Stress[];
  /** Their addresses. */
  images: string[];
}

/** Whether what could be markup is, going by the whole of the text. */
export interface Dialect {
  isMarkdown: boolean;
  isAboutHtml: boolean;
}

const MAY_HAVE_MARKUP = /[*_<&\\\uE010]|\]\(|==/;
const STRESS_EDGE = /\uE010([^\uE010-\uE012]*)\uE011|\uE012/g;
const VERBATIM =
  /``.{1,500}?``|`[^`]{1,500}`|\$\$.{1,500}?\$\$|\$(?=\S)[^$]{1,300}(?<=\S)\$(?!\d)|\\\(.{1,500}?\\\)/g;
const ESCAPED_LABEL = /^(\W{0,6}(?:\d{1,5}|[a-j]))\\(?=[.)](?:\s|\*|$))/i;
const IMAGE = /!\[[^\]]{0,500}\]\(([^)]{0,2000})\)|!\[\[[^\]]{1,200}\]\]/g;
const IMAGE_TAG = /<img\s[^<>]{0,2000}>/gi;
const LINK = /(?<![\w\]])\[([^[\]]{1,300})\]\((?:https?:|#|\.{0,2}\/)[^)]{0,500}\)/g;
const BOLD =
  /(?<![\p{L}\p{N}*])\*\*(?=[^\s*]|\*[^\s*])(.{0,1000}?[^\s])\*\*(?!\*)(?:(?![\p{L}\p{N}])|(?<=[:.)]\*\*))|^\*\*([^*]{1,300}[:.?)] )\*\*/gu;
const ITALIC =
  /(?<![\p{L}\p{N}*\\/.)\]])\*(?=[\p{L}\p{N}(¿"“\uE010\uE013])([^*]{0,1000}[^\s*\\(])\*(?![\p{L}\p{N}*(])/gu;
/** One word between underscores may be a name in Python. */
const UNDERSCORED =
  /(?<![\p{L}\p{N}_])(__?)(?=[\p{L}\p{N}][^_]{0,300}[ :?])([^_]{1,300})(?<! )\1(?![\p{L}\p{N}_])/gu;
const PAIRED_TAG =
  /<(b|strong|u|ins|mark|i|em|span|font|code|kbd|su[pb]|p)(?: [^<>]{0,200})?>(.{0,1000}?)<\/\1>/gi;
const ENTITIES: Record<string, string> = { nbsp: ' ', emsp: ' ', lt: '<', gt: '>', amp: '&', quot: '"' };

/** Text that stands out, in a notation that nobody types. */
export function stressed(kind: string, text: string): string {
  return `\uE010${kind}\uE011${text}\uE012`;
}

export function withoutStress(text: string): string {
  return text.replace(STRESS_EDGE, '');
}

function withoutTags(text: string): string {
  return text.replace(PAIRED_TAG, (_, name: string, inside: string) => {
    const [tag, words] = [name.toLowerCase(), withoutTags(inside)];
    if (tag === 'sup' || tag === 'sub') return scripted(words, tag);
    if (tag === 'code' || tag === 'kbd') return `\`${words}\``;
    return /^(b|strong|u|ins|mark)$/.test(tag) ? stressed(tag, words) : words;
  });
}

function withoutEmphasis(text: string): string {
  return (
    text
      .replace(BOLD, (_, words?: string, spaced?: string) => stressed('bold', words ?? spaced!))
      .replace(ITALIC, '$1')
      .replace(UNDERSCORED, (_, mark: string, words: string) =>
        mark === '_' ? words : stressed('bold', words),
      )
      // Bold that runs over a line's end.
      .replace(/^\*\*(?=(\d+[.)]|\p{Lu}\S*) [^*]*$)|(?<=\p{L}[?:.])\*\*$/u, '')
  );
}

export function inlineOf(given: string, { isMarkdown, isAboutHtml }: Dialect): Inline {
  const [stresses, images, kept]: [Stress[], string[], string[]] = [[], [], []];
  if (!MAY_HAVE_MARKUP.test(given)) return { text: given, stresses, images };
  const keep = (text: string): string => `\uE013${kept.push(withoutStress(text)) - 1}\uE013`;
  const takeImage = (_: string, address: unknown): string => {
    images.push(typeof address === 'string' ? address : '');
    return '';
  };
  let marked = given.replace(ESCAPED_LABEL, '$1').replace(VERBATIM, keep).replace(IMAGE, takeImage);
  if (isMarkdown) {
    marked = marked
      .replace(/\\([*_])|(?<=^\W*\d+)\\(\.)/g, (_, mark?: string, point?: string) => point ?? keep(mark!))
      .replace(LINK, '$1')
      .replace(/(?<!\S)==(?=\S)([^=]{1,500})(?<=\S)==(?!\S)/g, (_, words: string) => stressed('mark', words))
      .replace(/(?<!\\)\\$/, '');
    if (!isAboutHtml || given.startsWith('<'))
      marked = withoutTags(marked.replace(IMAGE_TAG, takeImage))
        .replace(/(?:<sub>){2,9}/g, '')
        .replace(/(?<=\S.?)<br ?\/?>$|^<br ?\/?>$/i, '')
        .replace(/&(\w{2,4});/g, (entity, name: string) =>
          Object.hasOwn(ENTITIES, name) ? ENTITIES[name]! : entity,
        );
  }
  marked = withoutEmphasis(marked).replace(
    /\uE013(\d+)\uE013/g,
    (_, place: string) => kept[Number(place)] ?? '',
  );

  const open: Stress[] = [];
  let removed = 0;
  const text = marked.replace(STRESS_EDGE, (edge, kind: string | undefined, at: number) => {
    if (kind !== undefined) open.push({ kind, from: at - removed, to: 0 });
    else if (open.length > 0) stresses.push({ ...open.pop()!, to: at - removed });
    removed += edge.length;
    return '';
  });
  return partOf({ text, stresses, images }, 0);
}

/** With no space at either end. Images go with the part that ends the line. */
export function partOf({ text, stresses, images }: Inline, from: number, to = text.length): Inline {
  const part = text.slice(from, to).trimStart();
  const start = to - part.length;
  return {
    text: part.trimEnd(),
    stresses: stresses
      .filter((stress) => stress.to > start && stress.from < to)
      .map(({ kind, ...span }) => ({ kind, from: span.from - start, to: span.to - start })),
    images: to === text.length ? images : [],
  };
}
