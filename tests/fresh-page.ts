import 'fake-indexeddb/auto';
import { cleanup, configure } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';

// A screen's first import is compiled on demand.
configure({ asyncUtilTimeout: 20_000 });

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  // Each load in a test stands for the only tab, so earlier ones must not hear from it.
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
      close() {}
    },
  );
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
  vi.resetModules();
});

// The emulated page has no workers, so their services answer in place.
vi.mock('../src/platform/background', async () => {
  const { navigatorService } = await import('../src/games/hunt/navigator/service');
  return { inBackground: () => async (question) => question(navigatorService) };
});
