import { isRefusal } from '../../core/result';
import { type Game, openEncounter } from '../rules/game';
import type { Direction } from '../rules/grid';
import { applyMove, type Move } from '../rules/moves';
import { type View, viewOf } from '../rules/view';

export type Strategy = (view: View) => Direction;

/** Plays a game to its end through the real rules, meeting every challenge at the first attempt. */
export function playOut(from: Game, strategy: Strategy): Game {
  let game = from;
  while (!game.outcome) {
    const move: Move = openEncounter(game) ? PASS : { kind: 'step', direction: strategy(viewOf(game)) };
    const next = applyMove(game, move);
    if (isRefusal(next)) throw new Error(next.refusal);
    game = next.state;
  }
  return game;
}

export const PASS: Move = { kind: 'settle', passed: true };

export interface Outlook {
  direction: Direction;
  /** The mean turns to the treasure, this step included. */
  turns: number;
}

export interface Judgement {
  advised: Direction;
  /** The turns that the move played could be expected to lose against the one advised. */
  cost: number;
  /** The chance of winning after each, where the move played lowered it. */
  chances?: { advised: number; played: number };
}

export function judgeAgainst(advised: Direction, played: Direction, options: Outlook[]): Judgement {
  const turnsOf = (way: Direction): number => options.find(({ direction }) => direction === way)!.turns;
  return { advised, cost: Math.max(0, turnsOf(played) - turnsOf(advised)) };
}
