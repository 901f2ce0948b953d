// An assignment, and the link that carries it; docs/formats.md describes it.
import * as v from 'valibot';
import { GameId } from '../../core/fields';
import { parseJson } from '../../core/json';
import type { Random } from '../../core/random';
import type { Problem } from '../../core/result';
import { type Item, type Posed, PosedSchema } from '../../questions/own/item';
import { idsOf, poserFor } from '../../questions/own/posing';

export const LONGEST_TITLE = 80;
export const MOST_SET = 60;

/** Every chat app and course page takes a link this long, and its QR code still scans from a screen. */
export const LONGEST_SAFE_LINK = 2000;

/** More than the longest questions that can be set. */
const MOST_UNPACKED = 12_000_000;
const VERSION = '1';

/** A link that ended in `-` or `_` would lose it to a chat app. */
const END = 'z';

export const Title = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_TITLE));

export const WorkSchema = v.object({
  id: GameId,
  title: Title,
  items: v.pipe(
    v.array(PosedSchema),
    v.minLength(1),
    v.maxLength(MOST_SET),
    v.check((items) => new Set(idsOf(items)).size === items.length),
  ),
});
export type Work = v.InferOutput<typeof WorkSchema>;

export function tidyTitle(typed: string, otherwise: string): string {
  return (
    typed
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_TITLE) || otherwise
  );
}

/** So many of a pack's questions, in the pack's order. */
export function drawItems(items: Item[], count: number, random: Random): Posed[] {
  const ids = idsOf(items);
  const distinct = [...new Map(ids.map((id, place) => [id, place])).values()];
  const drawn = new Set(random.shuffle(distinct).slice(0, count));
  return items.filter((_, place) => drawn.has(place)).map(poserFor(items));
}

/** The commonest kind of question is one string, which takes a tenth off a link: "1Which is port?|Right|Left". */
function shorten(item: Posed): Posed | string {
  if (item.form !== 'choice' || item.right.length > 1 || (item.why ?? item.replies ?? item.needsAll))
    return item;
  const parts = [item.text, ...item.options];
  return parts.some((part) => part.includes('|')) ? item : item.right[0] + parts.join('|');
}

function lengthen(item: unknown): unknown {
  if (typeof item !== 'string') return item;
  const [text, ...options] = item.slice(1).split('|');
  return { form: 'choice', text, options, right: [Number(item[0])] };
}

export async function packWork({ id, title, items }: Work): Promise<string> {
  const stream = new Blob([JSON.stringify([id, title, ...items.map(shorten)])]).stream();
  const bytes = await new Response(stream.pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** It rejects if the bytes fail their checksum, or unpack to too much. */
async function inflate(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      if ((size += chunk.length) > MOST_UNPACKED) out.error(new RangeError('Too large.'));
      else out.enqueue(chunk);
    },
  });
  // In small pieces, since each is unpacked whole before the limit sees it.
  const pieces = binary.match(/.{1,4096}/gs) ?? [];
  const source = new ReadableStream<BufferSource>({
    pull(out) {
      const piece = pieces.shift();
      if (piece === undefined) out.close();
      else out.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
    },
  });
  return new Response(source.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).text();
}

export async function unpackWork(packed: string): Promise<Work | Problem> {
  if (/^[2-9]/.test(packed))
    return { problem: 'The link comes from a newer release of Fogbound. Update, and open it again.' };
  const isWhole = packed.startsWith(VERSION) && packed.endsWith(END);
  const text = isWhole ? await inflate(packed.slice(1, -1)).catch(() => '') : '';
  const [id, title, ...items] = [parseJson(text)].flat();
  const work = v.safeParse(WorkSchema, { id, title, items: items.map(lengthen) });
  return work.success
    ? work.output
    : { problem: 'The link is damaged or was cut short. Ask your teacher for it again, or for its file.' };
}

export function workAddress(packed: string): string {
  return `/work?a=${packed}`;
}

/** From a link, or from a file or a message that has one. */
export function findPackedWork(text: string): string | undefined {
  return /#\/work\?a=([\w-]+)/i.exec(text)?.[1];
}

/** A page that holds the link, for places that would cut it. */
export function workFile(title: string, link: string): string {
  const escaped = (text: string): string => text.replace(/[&<>"#]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const [site = '', address] = link.split('#');
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escaped(title)}</title>
<body style="font: 1.25rem Georgia, serif; text-align: center; padding: 3rem 1rem">
<h1>${escaped(title)}</h1>
<p><a href="${escaped(site)}#${address}">Open this assignment in Fogbound</a></p>
<p>If that does nothing, go to ${escaped(site)}#/work and choose this file there.</p>
`;
}
