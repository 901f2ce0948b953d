import { reasonFor, whyOutOfReach } from '../../../island/navigator/reasons';
import type { Judgement } from '../../../island/navigator/strategy';
import { turnsTaken } from '../../../island/rules/game';
import { DIRECTION_NAMES } from '../../../island/rules/grid';
import type { Turn } from '../../../island/rules/review';
import type { View } from '../../../island/rules/view';
import { judgeStep, navigate, navigatorsGame } from './navigator';

/** What the page may ask the Navigator's worker. */
export const navigatorService = {
  hint: (view: View): string => {
    const outOfReach = whyOutOfReach(view);
    if (outOfReach) return `Hint: ${outOfReach}.`;
    const direction = navigate(view);
    return `Hint: go ${DIRECTION_NAMES[direction]}, because ${reasonFor(view, direction)}.`;
  },
  par: (island: string): number => turnsTaken(navigatorsGame(island)),
  judge: (turns: Turn[]): Judgement[] => turns.map(({ view, played }) => judgeStep(view, played)),
};
