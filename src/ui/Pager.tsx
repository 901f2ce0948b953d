import { type ReactElement, useRef } from 'react';
import { Button } from './Button';
import { useKeys } from './useKeys';

interface Props {
  index: number;
  last: number;
  onIndex: (index: number) => void;
  onClose: () => void;
  /** Where the screen's next step is another button. */
  isSecond?: boolean;
}

/** Steps through a review, by its buttons or the arrow keys. */
export function Pager({ index, last, onIndex, onClose, isSecond }: Props): ReactElement {
  const back = (): void => onIndex(Math.max(0, index - 1));
  const forward = (): void => onIndex(Math.min(last, index + 1));
  const row = useRef<HTMLDivElement>(null);
  useKeys({ ArrowLeft: back, ArrowRight: forward, KeyA: back, KeyD: forward, Escape: onClose }, row);
  return (
    <div ref={row} className="flex flex-wrap gap-2 *:grow *:basis-20">
      <Button aria-disabled={index === 0} onClick={back}>
        Previous
      </Button>
      <Button primary={!isSecond} aria-disabled={index === last} onClick={forward}>
        Next
      </Button>
    </div>
  );
}
