import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { range } from '../../../core/lists';

/** In rem. What does not fit at the smallest scrolls. */
const [SMALLEST, LARGEST] = [1, 2.1];
const HALVINGS = 6;

function fit(box: HTMLElement): void {
  const fitsAt = (size: number): boolean => {
    box.style.fontSize = `${size}rem`;
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  const narrowest = box.clientWidth / parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  let [low, high] = [SMALLEST, Math.max(SMALLEST, Math.min(LARGEST, narrowest))];
  for (const _ of range(1, HALVINGS)) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}

/** Its words are as large as the room allows. */
export function Fitted({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current!;
    const refit = (): void => fit(box);
    // Maths and pictures arrive after the words.
    const [changes, resizes] = [new MutationObserver(refit), new ResizeObserver(refit)];
    changes.observe(box, { childList: true, subtree: true });
    resizes.observe(box);
    box.addEventListener('load', refit, true);
    return () => {
      changes.disconnect();
      resizes.disconnect();
      box.removeEventListener('load', refit, true);
    };
  }, []);
  return (
    <div
      ref={ref}
      data-fitted
      role="group"
      aria-label={label}
      tabIndex={0}
      className="flex min-h-28 grow basis-0 flex-col overflow-auto px-1 -outline-offset-3"
    >
      <div className="my-auto py-1">{children}</div>
    </div>
  );
}
