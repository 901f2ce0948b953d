import type { ReactElement } from 'react';

const PATHS = {
  arrow: 'M12 20V5M5 11.5L12 4l7 7.5',
  chart: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1',
  again: 'M19.5 13A7.5 7.5 0 1 1 17 7l2.5 2.5M20 4v6h-6',
  settings:
    'M12 2v7M12 15v7M2 12h7M15 12h7M5 5l5 5M14 14l5 5M19 5l-5 5M10 14l-5 5M12 5.5a6.5 6.5 0 1 0 .1 0M12 9.5a2.5 2.5 0 1 0 .1 0',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  lantern: 'M9.5 6V5a2.5 2.5 0 0 1 5 0v1M8 6h8l2 12H6zM5 21h14M12 10q-3 5 0 5t0-5',
  spyglass: 'M2 17l5-3 2 3-5 3zM7 14l-.6-1 5.6-3.5 3 5L9.6 18zM12 9.5l-.6-1L18 4l4 7-6.4 4.5z',
  share: 'M3 11l18-7-5 17-5-7zM11 14l10-10',
  flag: 'M5 21V3M5 5q4-2 7 0t7 0v9q-4 2-7 0t-7 0',
  sun: 'M12 8a4 4 0 1 0 .1 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2',
  ship: 'M3 16h18l-3 5H6zM12 16V3q7 4 7 10h-7M9 6q-4 3-4 7h4z',
  book: 'M12 6q-4-3-9-1v14q5-2 9 1q4-3 9-1V5q-5-2-9 1zM12 6v14',
  spade: 'M9 3h6M12 3v9M7 12h10v4q-1 4-5 6q-4-2-5-6z',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 4l-3 16',
  person: 'M12 4a4 4 0 1 0 .1 0M4 21q1-6 8-6t8 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  more: 'M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0',
  pause: 'M8 5v14M16 5v14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, className = '' }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      className={`size-5 shrink-0 fill-none stroke-current ${className}`}
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
