// Each piece is drawn about (0,0) and fits a square of 100.
import type { ReactElement, ReactNode } from 'react';

export const SHADOW = <ellipse cy="33" rx="28" ry="6" className="fill-outline" opacity=".18" stroke="none" />;

export function inked(drawing: ReactNode): ReactElement {
  return (
    <g className="stroke-outline" strokeWidth="3">
      {drawing}
    </g>
  );
}

export const EXPLORER = (
  <g className="stroke-outline" strokeWidth="2.4">
    {SHADOW}
    <path d="M-9 22v11h-5M7 22v11h5" strokeWidth="5" fill="none" />
    <path d="M-11-2q-8 12-7 27q17 5 34 0q1-15-7-27z" className="fill-accent" />
    <path d="M-16 16q15 4 31 0M-1 2v14M11 5l14 3v4" fill="none" />
    <path d="M20 13h10l2 13H18z" className="fill-gold" />
    <circle cx="-1" cy="-11" r="12" className="fill-bone" />
    <path d="M-5-10v1M4-10v1M-3-4q2 2 5 0" fill="none" />
    <path d="M-25-20q9 0 12-9q12-12 24 0q3 9 12 9q-9 7-24 2q-15 5-24-2z" className="fill-outline" />
    <path d="M-19-19q8 0 18-5q10 5 18 5" className="fill-none stroke-gold" strokeWidth="1.6" />
  </g>
);

export const CHEST = (
  <g className="stroke-outline" strokeWidth="2.4">
    {SHADOW}
    <path d="M-27-2l-3-20q30-16 60 0l-3 20z" className="fill-wood" />
    <path d="M-26 3q3-13 12-9q5-12 15-7q9-5 14 6q10-2 11 10z" className="fill-gold" />
    <path d="M-29 2h58l-2 30h-54z" className="fill-wood" />
    <path d="M-21 2h7v30h-6zM14 2h7l-1 30h-6zM-6 2H6v11l-6 5-6-5z" className="fill-gold" />
    <path d="M0 7v4M-38-26l-4-4M38-26l4-4M0-37v-6M-20-35l-2-5M20-35l2-5" fill="none" />
  </g>
);
