import { turnsTaken } from '../rules/game';
import { DIRECTION_NAMES } from '../rules/grid';
import type { Island } from '../rules/island';
import type { Turn } from '../rules/review';
import type { View } from '../rules/view';
import { dailyIsland } from './daily';
import { type Judgement, judgeStep, navigate, navigatorsGame } from './navigator';
import { reasonFor } from './reasons';

/** What the page may ask the Navigator's worker. */
export const navigatorService = {
  hint: (view: View): string => {
    const direction = navigate(view);
    return `Hint: go ${DIRECTION_NAMES[direction]}, because ${reasonFor(view, direction)}.`;
  },
  par: (island: Island): number => turnsTaken(navigatorsGame(island)),
  judge: (turns: Turn[]): Judgement[] => turns.map(({ view, played }) => judgeStep(view, played)),
  daily: dailyIsland,
};
