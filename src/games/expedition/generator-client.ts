import { inBackground } from '../../platform/background';
import type { surveyorService } from './generator/service';

export const askSurveyor = inBackground<typeof surveyorService>(
  () => new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' }),
);
