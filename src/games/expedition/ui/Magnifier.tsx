import type { ReactElement, ReactNode } from 'react';
import { toCell } from '../../../island/rules/grid';
import type { View } from '../../../island/rules/view';
import { remember, useRemembered } from '../../../platform/tab-memory';

/** Squares smaller than this many to a side are large enough already. */
const SMALLEST_MAGNIFIED = 7;
const SQUARES_SHOWN = 5;

export function useMagnifier(size: number): { isOn: boolean; toggle?: () => void } {
  const isWanted = useRemembered('magnified') !== '';
  return size < SMALLEST_MAGNIFIED
    ? { isOn: false }
    : { isOn: isWanted, toggle: () => remember('magnified', isWanted ? '' : 'yes') };
}

/** Shows a big island's squares as large as the hunt's, and follows the explorer. */
export function Magnifier({
  view: { size, player },
  isOn,
  children,
}: {
  view: View;
  isOn: boolean;
  children: ReactNode;
}): ReactElement {
  const { row, column } = toCell(player, size);
  const zoom = isOn ? (size + 0.8) / (SQUARES_SHOWN + 0.8) : 1;
  const shift = (place: number): string =>
    `${isOn ? (-100 * Math.max(0, Math.min(size - SQUARES_SHOWN, place - (SQUARES_SHOWN - 1) / 2))) / (size + 0.8) : 0}%`;
  return (
    <div className="size-[100cqmin] overflow-clip">
      <div
        className="transition-transform duration-200 [container-type:size]"
        style={{
          width: `${100 * zoom}%`,
          height: `${100 * zoom}%`,
          transform: `translate(${shift(column)}, ${shift(row)})`,
        }}
      >
        {children}
      </div>
    </div>
  );
}
