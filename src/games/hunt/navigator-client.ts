import { inBackground } from '../../platform/background';
import { navigatorService } from './navigator/service';

export const askNavigator = inBackground<typeof navigatorService>(
  () => new Worker(new URL('./navigator.worker.ts', import.meta.url), { type: 'module' }),
);
