import {
  cleanupOutdatedCaches,
  getCacheKeyForURL,
  matchPrecache,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { withinTime } from '../platform/timing';

// The project's types are a page's, so the little of a worker's that is used here is spelled out.
interface LastingEvent {
  waitUntil: (work: Promise<unknown>) => void;
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: ((
    type: 'fetch',
    listener: (
      event: LastingEvent & { request: Request; respondWith: (response: Promise<Response>) => void },
    ) => void,
  ) => void) &
    ((
      type: 'install' | 'activate' | 'message',
      listener: (event: LastingEvent & { data?: { type?: string }; ports: MessagePort[] }) => void,
    ) => void);
};

const FILES = self.__WB_MANIFEST;
/** The editor and the chapters, which are kept only for someone who has used Python. */
const FOR_CODE = FILES.filter(({ url }) => url.startsWith('assets/code/'));
const CODE_CACHE = `${self.registration.scope} code`;

const LONGEST_WAIT_MS = 300;
let hasMovedOut = false;
let checking: Promise<void> = Promise.resolve();

/** Other projects use the same ports. If one now answers here, this worker stands down. */
async function checkAddress(): Promise<void> {
  const response = await fetch(self.registration.scope, { cache: 'no-cache' });
  const isGone =
    response.status === 404 || (response.ok && !(await response.text()).includes('<title>Fogbound</title>'));
  if (!isGone) return;
  hasMovedOut = true;
  await self.registration.unregister();
}

async function frontPage(request: Request): Promise<Response> {
  // A check that the last load began may be about to answer.
  await withinTime(checking, LONGEST_WAIT_MS).catch(() => undefined);
  return (hasMovedOut ? undefined : await matchPrecache('index.html')) ?? fetch(request);
}

/** A tab in mid-game may still run the last release, and ask for more of it. */
async function keepLastRelease(): Promise<void> {
  const name = `${self.registration.scope} last release`;
  await caches.delete(name);
  const kept = await caches.open(name);
  const current = (await caches.keys()).find(
    (each) => each.includes('precache') && each.endsWith(self.registration.scope),
  );
  const hasCode = await caches.has(CODE_CACHE);
  for (const each of [current ?? name, ...(hasCode ? [CODE_CACHE] : [])]) {
    const cache = await caches.open(each);
    for (const request of await cache.keys()) {
      if (!request.url.includes('/assets/') || FILES.some(({ url }) => request.url.endsWith(url))) continue;
      await kept.put(request, (await cache.match(request))!);
      if (each === CODE_CACHE) await cache.delete(request);
    }
  }
}

async function keepCode(): Promise<void> {
  const cache = await caches.open(CODE_CACHE);
  await Promise.all(
    FOR_CODE.map(async ({ url }) => (await cache.match(url, { ignoreVary: true })) ?? cache.add(url)),
  );
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.url.startsWith(`${self.registration.scope}assets/`) && !getCacheKeyForURL(request.url))
    event.respondWith(caches.match(request.url, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // A neighbouring page is not ours to answer for.
  if (
    event.request.mode !== 'navigate' ||
    origin + pathname.replace(/index\.html$/, '') !== self.registration.scope
  )
    return;
  const page = frontPage(event.request);
  event.respondWith(page);
  // Offline, the check fails and says nothing.
  event.waitUntil(page.then(() => (checking = checkAddress().catch(() => undefined))));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('install', (event) =>
  event.waitUntil(caches.has(CODE_CACHE).then((isUsed) => (isUsed ? keepCode() : undefined))),
);
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING')
    event.waitUntil(keepLastRelease().finally(() => self.skipWaiting()));
  if (event.data?.type === 'KEEP_CODE')
    event.waitUntil(
      keepCode()
        .then(
          () => true,
          () => false,
        )
        .then((isKept) => event.ports[0]?.postMessage(isKept)),
    );
});
cleanupOutdatedCaches();
precacheAndRoute(FILES.filter((file) => !FOR_CODE.includes(file)));
