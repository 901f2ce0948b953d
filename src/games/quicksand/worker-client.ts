import { inBackground } from '../../platform/background';
import type { quicksandService } from './generator/service';

function startWorker(): Worker {
  return new Worker(new URL('./quicksand.worker.ts', import.meta.url), { type: 'module' });
}

// Two, so that a hint never waits behind a puzzle that is being prepared.
export const askGenerator = inBackground<typeof quicksandService>(startWorker);
export const askProver = inBackground<typeof quicksandService>(startWorker);
