import { seededRandom } from '../../core/random';
import type { Judgement } from '../../hunt/navigator/navigator';
import type { Turn } from '../../hunt/rules/review';
import type { Plan } from '../rules/plan';
import type { Route } from '../rules/stages';
import { drawIsland } from './draw-island';
import { judgeTurn } from './survey';

/** What the page may ask the expedition's worker. */
export const surveyorService = {
  draw: (stage: number, route: Route, seed: number): Plan => drawIsland(stage, route, seededRandom(seed)),
  judge: (turns: Turn[]): Judgement[] => turns.map(judgeTurn),
};
