// A line of play, a move at a time, for stepping through.
import { capitalised } from '../../../core/words';
import { describeDrop } from './narration';
import { type Drop, dropPiece, type Position, type Side } from './position';
import { reasonFor, type Threat, threatsOf } from './reasons';

export interface Frame {
  position: Position;
  text: string;
  threats: Threat[];
}

/** `you` is the side that the words are addressed to. The first drop has its own `lead`. */
export function framesOf(from: Position, drops: Drop[], you: Side, lead: string): Frame[] {
  let position = from;
  return drops.map((drop, index) => {
    const before = position;
    position = dropPiece(before, drop) as Position;
    return {
      position,
      text: `${index === 0 ? lead : `${capitalised(before.turn)} play`} ${describeDrop(drop)}. It ${reasonFor(before, drop, before.turn !== you)}.`,
      threats: position.result ? [] : threatsOf(position, from.turn),
    };
  });
}
