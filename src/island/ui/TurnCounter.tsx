import type { ReactElement } from 'react';

const RUNNING_LOW = 5;

export function TurnCounter({ left, of }: { left: number; of: number }): ReactElement {
  const total = Math.max(of, left);
  return (
    <div className="mr-1 grow font-serif text-xl font-bold roomy:text-2xl">
      <p
        className={`h-7 min-w-[6.4em] leading-7 whitespace-nowrap [contain:size_layout] ${left <= RUNNING_LOW ? 'text-accent' : ''}`}
      >
        {`Turns left: ${left}`}
      </p>
      <svg
        viewBox={`0 0 ${total} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
        className="h-2 w-full max-w-52"
      >
        <path d={`M0 0h${total}`} strokeDasharray=".8 .2" strokeWidth="2" className="stroke-rule/45" />
        <path d={`M0 0h${left}`} strokeDasharray=".8 .2" strokeWidth="2" className="stroke-accent" />
      </svg>
    </div>
  );
}
