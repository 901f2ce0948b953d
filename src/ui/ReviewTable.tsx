import type { ReactElement, ReactNode } from 'react';
import { GameTable } from './GameTable';
import { ToolButton } from './ToolButton';
import { useFocusOnShow } from './useFocusOnShow';

interface Props {
  heading: string;
  headingClass?: string;
  /** They stand before Back. */
  tools?: ReactNode;
  board: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A game's review. Its head wraps only where large text leaves no room. */
export function ReviewTable({ heading, headingClass, tools, onClose, ...table }: Props): ReactElement {
  const page = useFocusOnShow<HTMLDivElement>();
  const bar = (
    <div className="flex flex-wrap items-center gap-1">
      <h2 tabIndex={-1} data-focus className={`grow basis-32 roomy:text-2xl ${headingClass ?? 'text-xl'}`}>
        {heading}
      </h2>
      {tools}
      <ToolButton icon="close" label="Back" onClick={onClose} />
    </div>
  );
  return <GameTable ref={page} title="Review" bar={bar} {...table} />;
}
