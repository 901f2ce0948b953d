import { type ReactElement, type ReactNode, useState } from 'react';

/** What few people need, a tap further off. It belongs in a row that wraps, and opens on a line of its own. */
export function More({ label = 'More', children }: { label?: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex min-h-11 cursor-pointer items-center gap-2 px-2 text-left text-sm underline hover:text-accent"
        onClick={() => setOpen(!isOpen)}
      >
        {label}
        <span
          aria-hidden="true"
          className={`size-2 shrink-0 border-r-2 border-b-2 ${isOpen ? 'mt-1 -rotate-135' : '-mt-1 rotate-45'}`}
        />
      </button>
      {isOpen && <div className="flex w-full flex-wrap gap-2">{children}</div>}
    </>
  );
}
