// The service worker's copies of the files. Each release has a cache of its own.
import { hash } from '../core/hash';
import { range } from '../core/lists';
import { FILE_NAME, type ReleaseFile } from './release';

/** A browser makes six connections to a host, and the page needs some. */
const FETCHES_AT_ONCE = 4;
const [LIST, PACKED] = ['files.json', 'X-Packed'];

async function read(url: string, cacheName?: string): Promise<Response | undefined> {
  const kept = await caches.match(url, { cacheName, ignoreVary: true });
  if (!kept?.headers.has(PACKED)) return kept;
  const response = new Response(kept.body!.pipeThrough(new DecompressionStream('gzip')), kept);
  response.headers.delete(PACKED);
  return response;
}

/** Where a copy of each revision may be. */
async function earlierCopies(cacheNames: string[]): Promise<Map<string, [url: string, cacheName: string]>> {
  const copies = new Map<string, [string, string]>();
  for (const name of cacheNames) {
    const files: ReleaseFile[] = (await (await read(LIST, name))?.json()) ?? [];
    for (const { url, revision } of files) copies.set(revision, [url, name]);
  }
  return copies;
}

async function renamed(copy: Response, names: string[]): Promise<Response> {
  let next = 0;
  return new Response(
    (await copy.text()).replace(FILE_NAME, () => names[next++]!),
    copy,
  );
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, {
    cache: url.startsWith('assets/') ? 'default' : 'no-cache',
    priority: 'low',
  });
  // Some hosts answer for a missing file with a page.
  const isStandIn = !url.endsWith('.html') && response.headers.get('Content-Type')?.includes('html');
  if (!response.ok || isStandIn) throw new Error(`${url} could not be fetched.`);
  return response;
}

export class ReleaseCache {
  private readonly name: string;

  constructor(
    private readonly scope: string,
    private readonly files: ReleaseFile[],
  ) {
    this.name = `${scope} release ${hash(JSON.stringify(files))}`;
  }

  /** A tab in mid-game may still run an earlier release, and ask for more of it. */
  async match(url: string): Promise<Response | undefined> {
    return (await read(url, this.name)) ?? (url.includes('/assets/') ? read(url) : undefined);
  }

  /** Fetches only what no release has. If it is cut off, the next try carries on. */
  async keep(wanted: ReleaseFile[]): Promise<void> {
    const cache = await caches.open(this.name);
    const copies = await earlierCopies(await this.others());
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const missing = wanted.filter(({ url }) => !kept.has(this.scope + url)).values();

    async function keepSome(): Promise<void> {
      for (const { url, revision, names, isPacked } of missing) {
        const copy = copies.has(revision) ? await read(...copies.get(revision)!) : undefined;
        const source = copy && names ? await renamed(copy, names) : (copy ?? (await download(url)));
        // Made afresh, because a page cannot be given a response that was redirected.
        const response = new Response(
          isPacked ? source.body!.pipeThrough(new CompressionStream('gzip')) : source.body,
          source,
        );
        if (isPacked) response.headers.set(PACKED, 'gzip');
        await cache.put(url, response);
      }
    }
    const lanes = range(1, FETCHES_AT_ONCE).map(keepSome);
    // A failure ends the worker, so the other files are kept first.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    await cache.put(LIST, new Response(JSON.stringify(this.files)));
  }

  /** The caches of other releases, including those that Workbox made. */
  async others(): Promise<string[]> {
    return (await caches.keys()).filter(
      (name) =>
        name !== this.name &&
        (/ (last )?release/.test(name)
          ? name.startsWith(`${this.scope} `)
          : name.endsWith(`precache-v2-${this.scope}`)),
    );
  }
}
