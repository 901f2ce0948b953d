import type { ReactElement, ReactNode } from 'react';
import { ToolButton } from './ToolButton';

interface Props {
  heading: string;
  headingClass?: string;
  onClose: () => void;
  /** Tools, which stand before Back. */
  children?: ReactNode;
}

/** The head of a game's review. It wraps only where large text leaves no room. */
export function ReviewBar({ heading, headingClass = 'text-xl', onClose, children }: Props): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-1">
      <h2 tabIndex={-1} data-focus className={`grow basis-32 roomy:text-2xl ${headingClass}`}>
        {heading}
      </h2>
      {children}
      <ToolButton icon="close" label="Back" onClick={onClose} />
    </div>
  );
}
