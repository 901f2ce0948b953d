import { minBy } from '../../../core/lists';
import { judgeAgainst, type Judgement, playOut, type Strategy } from '../../../island/navigator/strategy';
import { type Game, startGame } from '../../../island/rules/game';
import type { Direction } from '../../../island/rules/grid';
import type { View } from '../../../island/rules/view';
import { parseIsland } from '../rules/notation';
import { outlooks } from './look-ahead';

/** For the classic 5×5 hunt. */
export const navigate: Strategy = (view) => minBy(outlooks(view), ({ turns }) => turns)!.direction;

export function navigatorsGame(island: string): Game {
  return playOut(startGame(parseIsland(island)!), navigate);
}

/** The turn limit decides the advice, but is lifted for the cost so that it stays a number of turns. */
export function judgeStep(view: View, played: Direction): Judgement {
  return judgeAgainst(navigate(view), played, outlooks({ ...view, turnsLeft: 99 }));
}
