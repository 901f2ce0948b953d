import type { ReactElement } from 'react';
import { type Direction, DIRECTIONS } from '../../rules/grid';
import type { View } from '../../rules/view';
import { placeAt } from '../map/geometry';

interface Props {
  view: View;
  direction: Direction;
  advice?: boolean;
}

/** Leads from the player's square: solid and marked "You" for the move played, pale and marked "Nav" for the advice. */
export function StepArrow({ view, direction, advice }: Props): ReactElement {
  const turn = DIRECTIONS.indexOf(direction) * 90;
  return (
    <g transform={`${placeAt(view.player, view.size)} rotate(${turn}) translate(0 -58)`}>
      <path
        d="M-15 18V-6h-12L0-36l27 30H15v24z"
        strokeWidth="3"
        className={`stroke-outline ${advice ? 'fill-bone' : 'fill-accent'}`}
      />
      <text
        transform={`translate(0 -3) rotate(${-turn})`}
        fontSize="15"
        className={`centred font-serif font-bold ${advice ? 'fill-outline' : 'fill-on-accent'}`}
      >
        {advice ? 'Nav' : 'You'}
      </text>
    </g>
  );
}
