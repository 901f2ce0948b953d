import type { ReactNode } from 'react';

export function ThinkingBar({ who, positions }: { who: string; positions: number | undefined }): ReactNode {
  return (
    positions !== undefined && (
      <p className="card absolute inset-x-[12%] top-[14%] animate-appear px-3 py-1.5 text-center text-sm shadow-lg">
        {`${who}: ${(positions / 1e6).toFixed(1)} million positions`}
        <progress aria-label={who} className="block h-2 w-full accent-accent" />
      </p>
    )
  );
}
