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

/** So large that the turns are lost in it, which leaves the share of layouts that are lost. */
const ALL_THAT_COUNTS = 1e9;

/** The turn limit decides the advice and the chances, but is lifted for the cost so that it stays a number of turns. */
export function judgeStep(view: View, played: Direction): Judgement {
  const advised = navigate(view);
  if (advised === played) return { advised, cost: 0 };
  const judgement = judgeAgainst(advised, played, outlooks({ ...view, turnsLeft: 99 }));
  const risks = outlooks(view, ALL_THAT_COUNTS);
  const chanceAfter = (way: Direction): number =>
    Math.round(100 - (100 * risks.find(({ direction }) => direction === way)!.turns) / ALL_THAT_COUNTS) / 100;
  const chances = { advised: chanceAfter(advised), played: chanceAfter(played) };
  return chances.played < chances.advised ? { ...judgement, chances } : judgement;
}
