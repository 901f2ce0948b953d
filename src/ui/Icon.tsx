import type { ReactElement } from 'react';

const PATHS = {
  arrow: 'M12 20V5M5 11.5L12 4l7 7.5',
  chart: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1',
  again: 'M19.5 13A7.5 7.5 0 1 1 17 7l2.5 2.5M20 4v6h-6',
  settings:
    'M12 2v7M12 15v7M2 12h7M15 12h7M5 5l5 5M14 14l5 5M19 5l-5 5M10 14l-5 5M12 5.5a6.5 6.5 0 1 0 .1 0M12 9.5a2.5 2.5 0 1 0 .1 0',
  tick: 'M4 13l5 5L20 6',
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
