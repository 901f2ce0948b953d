import { inBackground } from '../../platform/background';
import type { islandGeneratorService } from './generator/service';

export const askIslandGenerator = inBackground<typeof islandGeneratorService>(
  () => new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' }),
);
