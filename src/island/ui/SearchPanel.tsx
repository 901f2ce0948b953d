import type { ReactElement, ReactNode } from 'react';
import type { Direction } from '../rules/grid';
import type { View } from '../rules/view';
import { ArrowPad } from './ArrowPad';
import { ClueList } from './ClueList';

interface Props {
  view: View;
  marks: boolean;
  onStep: (direction: Direction) => void;
  children?: ReactNode;
}

/** The clues and the arrows: side by side where height is short, stacked where it is not. */
export function SearchPanel({ view, marks, onStep, children }: Props): ReactElement {
  return (
    <div className="flex grow items-stretch gap-2 tall:flex-col roomy:flex-col roomy:gap-4">
      <ClueList view={view} marks={marks} />
      <ArrowPad onStep={onStep}>{children}</ArrowPad>
    </div>
  );
}
