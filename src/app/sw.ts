import { withinTime } from '../platform/timing';
import { isForCode, type ReleaseFile } from './release';
import { ReleaseCache } from './release-cache';

// The project's types are a page's, so the little of a worker's that is used here is spelled out.
interface LastingEvent {
  waitUntil: (work: Promise<unknown>) => void;
}
declare const self: {
  /** Written in by the build. */
  RELEASE_FILES: ReleaseFile[];
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void>; matchAll: () => Promise<unknown[]> };
  skipWaiting: () => Promise<void>;
  addEventListener: ((
    type: 'fetch',
    listener: (
      event: LastingEvent & { request: Request; respondWith: (response: Promise<Response>) => void },
    ) => void,
  ) => void) &
    ((
      type: 'install' | 'activate' | 'message',
      listener: (
        event: LastingEvent & { data?: { type?: string; script?: string }; ports: MessagePort[] },
      ) => void,
    ) => void);
};

const FILES = self.RELEASE_FILES;
const { scope } = self.registration;
const release = new ReleaseCache(scope, FILES);
/** It is there once Python has been used. */
const CODE_MARK = `${scope} code`;

const LONGEST_WAIT_MS = 300;
let hasMovedOut = false;
let checking: Promise<void> = Promise.resolve();

/** Other projects use the same ports. If one now answers here, this worker stands down. */
async function checkAddress(): Promise<void> {
  const response = await fetch(scope, { cache: 'no-cache' });
  const isGone =
    response.status === 404 || (response.ok && !(await response.text()).includes('<title>Fogbound</title>'));
  if (!isGone) return;
  hasMovedOut = true;
  await self.registration.unregister();
}

async function frontPage(request: Request): Promise<Response> {
  // A check that the last load began may be about to answer.
  await withinTime(checking, LONGEST_WAIT_MS).catch(() => undefined);
  return (hasMovedOut ? undefined : await release.match('index.html')) ?? fetch(request);
}

async function install(): Promise<void> {
  const usesCode = await caches.has(CODE_MARK);
  await release.keep(FILES.filter((file) => usesCode || !isForCode(file)));
}

async function keepCode(): Promise<void> {
  await caches.open(CODE_MARK);
  await release.keep(FILES.filter(isForCode));
}

/** Once the only tab runs this release, nothing can ask for an earlier one. */
async function dropEarlierReleases(script = ''): Promise<void> {
  const [others, tabs] = await Promise.all([release.others(), self.clients.matchAll()]);
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.length > 1 || !FILES.some(({ url }) => scope + url === script)) return;
  await Promise.all(others.map((name) => caches.delete(name)));
  // The first releases kept the editor in it.
  const mark = (await caches.has(CODE_MARK)) && (await caches.open(CODE_MARK));
  if (mark) for (const request of await mark.keys()) await mark.delete(request);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  // A neighbouring page is not ours to answer for.
  if (request.mode === 'navigate' && url.replace(/index\.html$/, '') === scope) {
    const page = frontPage(request);
    event.respondWith(page);
    // Offline, the check fails and says nothing.
    event.waitUntil(page.then(() => (checking = checkAddress().catch(() => undefined))));
  } else if (url.startsWith(`${scope}assets/`) || FILES.some((file) => scope + file.url === url))
    event.respondWith(release.match(url).then((kept) => kept ?? fetch(request)));
});

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const { type, script } = event.data ?? {};
  if (type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (type === 'STARTED') event.waitUntil(dropEarlierReleases(script));
  if (type === 'KEEP_CODE')
    event.waitUntil(
      keepCode()
        .then(
          () => true,
          () => false,
        )
        .then((isKept) => event.ports[0]?.postMessage(isKept)),
    );
});
