import { seededRandom } from '../../../core/random';
import type { Judgement } from '../../../island/navigator/strategy';
import { judgeTurn } from '../../../island/navigator/survey';
import type { Turn } from '../../../island/rules/review';
import type { Plan } from '../rules/plan';
import type { Route } from '../rules/stages';
import { drawIsland } from './draw-island';

/** What the page may ask the expedition's worker. */
export const islandGeneratorService = {
  draw: (stage: number, route: Route, seed: number): Plan => drawIsland(stage, route, seededRandom(seed)),
  judge: (turns: Turn[]): Judgement[] => turns.map(judgeTurn),
};
