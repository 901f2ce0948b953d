import type { DropRefusal } from './position';

export function describeDropRefusal(refused: DropRefusal): string {
  switch (refused.refusal) {
    case 'over':
      return 'The game is over.';
    case 'no-such-column':
      return `There is no such column: choose from 1 to ${refused.board}.`;
    case 'not-in-hand':
      return `That size is not in hand: you hold ${refused.hand.join(', ')}.`;
    case 'column-full':
      return `Column ${refused.drop.column} cannot take size ${refused.drop.size}: it is full, and takes only a piece larger than its top one.`;
  }
}
