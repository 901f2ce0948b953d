import { inBackground } from '../platform/background';
import type { surveyorService } from './navigator/service';

export const askSurveyor = inBackground<typeof surveyorService>(
  () => new Worker(new URL('./surveyor.worker.ts', import.meta.url), { type: 'module' }),
);
