import type { ReactElement, ReactNode } from 'react';
import { type Live, now } from '../../ui/live';
import type { Direction } from '../rules/grid';
import type { View } from '../rules/view';
import { ArrowPad } from './ArrowPad';
import { ClueList } from './ClueList';

interface Props {
  view: Live<View>;
  marks: boolean;
  onStep: (direction: Direction) => void;
  children?: ReactNode;
}

/** The clues and the arrows. Where height is short they are side by side, or on a big island, which has more clues, the arrows are one row. */
export function SearchPanel({ view, marks, onStep, children }: Props): ReactElement {
  const isBig = now(view).size > 5;
  return (
    <div
      className={`flex grow gap-x-2 gap-y-1 roomy:gap-4 ${isBig ? 'flex-col *:first:basis-auto' : 'flex-wrap tall:flex-col tall:flex-nowrap tall:*:first:basis-auto roomy:flex-col roomy:flex-nowrap'}`}
    >
      <ClueList view={view} marks={marks} hasTips />
      <ArrowPad onStep={onStep} isLow={isBig}>
        {children}
      </ArrowPad>
    </div>
  );
}
