import type { Game } from './game';
import { type Direction, directionBetween } from './grid';
import { type View, viewOf } from './view';

/** A step, with what could be known just before it. */
export interface Turn {
  view: View;
  played: Direction;
}

export function turnsIn(states: readonly Game[]): Turn[] {
  return states.slice(1).flatMap((after, index) => {
    const before = states[index]!;
    const played = directionBetween(before.player, after.player);
    return played ? [{ view: viewOf(before), played }] : [];
  });
}
