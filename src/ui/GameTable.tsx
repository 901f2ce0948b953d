import type { ReactElement, ReactNode, Ref } from 'react';

interface Props {
  title: string;
  caption?: ReactNode;
  /** Counters and tools: above the board on a phone, beside it on a wide screen. */
  bar: ReactNode;
  /** Drawn in a size container, so it can be as large as `100cqmin`. */
  board: ReactNode;
  children?: ReactNode;
  ref?: Ref<HTMLDivElement>;
}

/** The layout that the board games share. */
export function GameTable({ title, caption, bar, board, children, ref }: Props): ReactElement {
  return (
    <div
      ref={ref}
      className="mx-auto grid min-h-0 w-full grow grid-cols-1 grid-rows-[auto_minmax(min(14rem,90vw),100vw)_1fr] gap-1.5 p-2 pt-1.5 wide:grid-cols-[minmax(0,calc(100dvh-4rem))_minmax(19rem,25rem)] wide:grid-rows-[auto_minmax(0,1fr)] wide:justify-center wide:gap-x-4 roomy:gap-x-8 roomy:gap-y-3 roomy:p-4"
    >
      <div className="wide:col-start-2">
        <h1 className="sr-only roomy:not-sr-only roomy:mb-2 roomy:text-4xl">{title}</h1>
        {caption && (
          <p className="mb-1 font-serif text-sm leading-tight text-faded italic roomy:mb-2 roomy:text-lg">
            {caption}
          </p>
        )}
        {bar}
      </div>
      <div className="relative -mx-2 grid place-items-center [container-type:size] wide:col-start-1 wide:mx-0 wide:row-span-2 wide:row-start-1">
        {board}
      </div>
      <div className="flex flex-col gap-1.5 wide:col-start-2 wide:min-h-0 roomy:gap-3">{children}</div>
    </div>
  );
}
