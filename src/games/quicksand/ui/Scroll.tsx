import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';

/** The words and the notes. It takes the room that it is given, so that a new note never moves the map. */
export function Scroll({
  topic,
  shown,
  children,
}: {
  topic: unknown;
  shown?: number | null;
  children: ReactNode;
}): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (box.current!.scrollTop = 0), [topic]);
  useEffect(() => {
    box.current!.querySelector(`[data-note="${shown}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <div className="card relative min-h-45 wide:min-h-32 grow">
      <section
        ref={box}
        aria-label="The castaway’s notes"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        className="scroll-cue absolute inset-0 overflow-y-auto rounded-lg text-sm leading-tight tall:text-[0.9375rem] roomy:text-base roomy:leading-tight"
      >
        {children}
      </section>
    </div>
  );
}
