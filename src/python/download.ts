// Fetches Python's files once, and keeps them unpacked for use offline.
import { type Part, parts } from 'virtual:python';
import { create } from 'zustand';
import { sum } from '../core/lists';
import { pause } from '../platform/timing';

type Name = keyof typeof parts;

interface Progress {
  /** The bytes that have arrived of each part that was missing, and how many it has. */
  arrived: Record<string, [have: number, size: number]>;
  isInterrupted: boolean;
}

export const EVERYTHING = Object.keys(parts) as Name[];
export const useDownload = create<Progress>(() => ({ arrived: {}, isInterrupted: false }));

const [BETWEEN_TRIES_MS, LONGEST_SILENCE_MS] = [1500, 20_000];
const pending = new Map<string, Promise<Blob>>();

/** The server has refused it, or sent a page in its place, so trying again would not help. */
class Missing extends Error {}

function addressOf(file: string): string {
  return new URL(`assets/python/${file}`, document.baseURI).href;
}

/** Apart from the file's own address, which the service worker would answer with it. */
function keyOf(file: string): string {
  return `${addressOf(file)}?unpacked`;
}

/** There is none over plain HTTP, or in some frames. */
async function openCache(): Promise<Cache | undefined> {
  return window.caches?.open(addressOf('')).catch(() => undefined);
}

/** Its checksum refuses anything that is damaged. */
async function fetchOnce({ file, size }: Part): Promise<Blob> {
  const silence = new AbortController();
  let [have, timer] = [0, 0];
  function note(bytes: number): void {
    have += bytes;
    useDownload.setState(({ arrived }) => ({
      arrived: { ...arrived, [file]: [Math.min(have, size - 1), size] },
    }));
    if (bytes > 0) useDownload.setState({ isInterrupted: false });
    clearTimeout(timer);
    timer = window.setTimeout(() => silence.abort(), LONGEST_SILENCE_MS);
  }
  note(0);
  const response = await fetch(addressOf(file), { signal: silence.signal });
  if (!response.ok && response.status < 500) throw new Missing();
  if (response.ok && response.headers.get('Content-Type')?.includes('html')) throw new Missing();
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, out) {
      note(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(
    response.body!.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')),
  ).blob();
}

async function obtain(part: Part, signal?: AbortSignal): Promise<Blob> {
  const cache = await openCache();
  const kept = await cache
    ?.match(keyOf(part.file))
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept) return kept;
  try {
    for (;;) {
      const blob = await fetchOnce(part).catch((error: unknown) => {
        if (error instanceof Missing) throw error;
      });
      // With no room to keep it, it still runs.
      if (blob)
        return (await cache?.put(keyOf(part.file), new Response(blob)).catch(() => undefined)) ?? blob;
      useDownload.setState({ isInterrupted: true });
      await pause(BETWEEN_TRIES_MS);
      signal?.throwIfAborted();
    }
  } finally {
    useDownload.setState(({ arrived }) => ({ arrived: { ...arrived, [part.file]: [part.size, part.size] } }));
  }
}

/** It waits out a dropped connection, and fetches again only the parts that were cut off. */
export async function fetchFile(name: Name, signal?: AbortSignal): Promise<Blob> {
  const each = parts[name].map((part) => {
    if (!pending.has(part.file))
      pending.set(
        part.file,
        obtain(part, signal).finally(() => pending.delete(part.file)),
      );
    return pending.get(part.file)!;
  });
  return new Blob(await Promise.all(each));
}

/** Has the service worker keep the editor, and says whether it could. With none, it never answers. */
export async function keepEditor(): Promise<boolean> {
  const { active, waiting } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  waiting?.postMessage({ type: 'KEEP_CODE' });
  active!.postMessage({ type: 'KEEP_CODE' }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

/** After an update, puts this release's files in place of an earlier one's. */
export async function renewPython(): Promise<void> {
  const cache = await openCache();
  const keys = EVERYTHING.flatMap((name) => parts[name].map(({ file }) => keyOf(file)));
  const stale = ((await cache?.keys()) ?? []).filter(({ url }) => !keys.includes(url));
  for (const name of EVERYTHING)
    if (stale.some(({ url }) => url.startsWith(addressOf(name)))) await fetchFile(name);
  for (const request of stale) await cache!.delete(request);
}

export async function bytesMissing(names = EVERYTHING): Promise<number> {
  const kept = ((await (await openCache())?.keys()) ?? []).map(({ url }) => url);
  return sum(
    names.flatMap((name) => parts[name].map(({ file, size }) => (kept.includes(keyOf(file)) ? 0 : size))),
  );
}

/** Where nothing can be kept, such as over plain HTTP, there is no knowing, and the browser's own cache is trusted. */
export async function isPythonAtHand(): Promise<boolean> {
  return !(await openCache()) || (await bytesMissing(['script', 'wasm', 'library'])) === 0;
}
