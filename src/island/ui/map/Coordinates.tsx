import { Fragment, memo, type ReactElement } from 'react';
import { range } from '../../../core/lists';
import { COLUMN_LETTERS, edgeOf } from '../../rules/grid';
import { SQUARE } from './geometry';
import { Sheet } from './Sheet';

export const Coordinates = memo(function Coordinates({
  size,
  hasAxes,
}: {
  size: number;
  hasAxes?: boolean;
}): ReactElement {
  return (
    <Sheet size={size} className="fill-ink stroke-sea font-serif font-bold [paint-order:stroke]">
      <g className="centred" strokeWidth="5" style={{ fontSize: `var(--coordinates, ${10 + size * 2.4}px)` }}>
        {range(0, size - 1).map((index) => (
          <Fragment key={index}>
            <text x={(index + 0.5) * SQUARE} y="-17">
              {hasAxes ? index - edgeOf(size) : COLUMN_LETTERS[index]}
            </text>
            <text x="-19" y={(index + 0.5) * SQUARE}>
              {hasAxes ? edgeOf(size) - index : index + 1}
            </text>
          </Fragment>
        ))}
      </g>
    </Sheet>
  );
});
