import type { ReactElement } from 'react';

/** A person's mark: their first letter, in a seal. */
export function Initial({ name }: { name: string }): ReactElement {
  return (
    <span
      aria-hidden="true"
      translate="no"
      className="grid size-[28px] shrink-0 place-items-center rounded-full bg-accent font-serif text-[16px] font-bold text-paper"
    >
      {/\p{L}/u.exec(name)?.[0] ?? '?'}
    </span>
  );
}
