import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// A screen's first import is compiled on demand.
configure({ asyncUtilTimeout: 20_000 });

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  localStorage.clear();
  vi.resetModules();
});

// The emulated page has no workers, so their services answer in place.
vi.mock('../src/platform/background', async () => {
  const { navigatorService } = await import('../src/games/hunt/navigator/service');
  return { inBackground: () => async (question) => question(navigatorService) };
});
