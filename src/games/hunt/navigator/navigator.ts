import { minBy } from '../../../core/lists';
import { isRefusal } from '../../../core/result';
import { answerQuestion, type Game, movePlayer, openEncounter, startGame } from '../../../island/rules/game';
import type { Direction } from '../../../island/rules/grid';
import type { Island } from '../../../island/rules/island';
import { type View, viewOf } from '../../../island/rules/view';
import { rightAnswer } from '../rules/questions';
import { type Outlook, outlooks } from './look-ahead';

export type Strategy = (view: View) => Direction;

/** For the classic 5×5 hunt. */
export const navigate: Strategy = (view) => minBy(outlooks(view), ({ turns }) => turns)!.direction;

/** Plays a game to its end through the real rules, answering every question correctly. */
export function playOut(from: Game, strategy: Strategy): Game {
  let game = from;
  while (!game.outcome) {
    const open = openEncounter(game);
    const next = open
      ? answerQuestion(game, rightAnswer(open.question, open.answers.length))
      : movePlayer(game, strategy(viewOf(game)));
    if (isRefusal(next)) throw new Error(next.refusal);
    game = next;
  }
  return game;
}

export function navigatorsGame(island: Island): Game {
  return playOut(startGame(island), navigate);
}

export interface Judgement {
  advised: Direction;
  /** The turns that the move played could be expected to lose against the one advised. */
  cost: number;
}

export function judgeAgainst(advised: Direction, played: Direction, options: Outlook[]): Judgement {
  const turnsOf = (way: Direction): number => options.find(({ direction }) => direction === way)!.turns;
  return { advised, cost: Math.max(0, turnsOf(played) - turnsOf(advised)) };
}

/** The turn limit decides the advice, but is lifted for the cost so that it stays a number of turns. */
export function judgeStep(view: View, played: Direction): Judgement {
  return judgeAgainst(navigate(view), played, outlooks({ ...view, turnsLeft: 99 }));
}
