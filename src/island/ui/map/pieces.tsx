// Each piece is drawn about (0,0) and fits a square of 100.
import type { ReactElement } from 'react';
import type { HuntQuestion } from '../../../games/hunt/rules/questions';

export const SHADOW = <ellipse cy="33" rx="28" ry="6" className="fill-outline" opacity=".18" stroke="none" />;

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

const PADLOCK = (
  <g className="stroke-outline" strokeWidth="2.4">
    {SHADOW}
    <path d="M-19-6v-10a19 19 0 0 1 38 0v10h-8v-10a11 11 0 0 0-22 0v10z" className="fill-stone" />
    <path d="M-26-8h52q3 22-4 40h-44q-7-18-4-40z" className="fill-gold" />
    <circle cy="12" r="15" className="fill-bone" />
    <path d="M-5 7a5 5 0 1 1 8 4q-3 2-3 4M0 21v.1" fill="none" strokeWidth="3" />
  </g>
);

const TABLET = (
  <g className="stroke-outline" strokeWidth="2.4">
    {SHADOW}
    <path d="M-26 32l2-50q4-16 20-17l14 1q14 4 15 18l2 48z" className="fill-stone" />
    <path
      d="M-17-11h13M-10.5-17.5v13M5-11h13M-15 6l10 10M-5 6l-10 10M5 8h13M5 15h13"
      fill="none"
      strokeWidth="3.2"
    />
    <path d="M-32 33a7 7 0 0 1 9-9a7 7 0 0 1 10 9z" className="fill-leaf" />
    <path d="M8-34l-4 7 4 4" fill="none" strokeWidth="1.4" />
  </g>
);

const SNAKE_BODY = 'M32 16q0 11-16 11h-30c-17 0-17-16 0-16h16c18 0 17-15 2-17q-16-3-10-17';
const SNAKE = (
  <g className="stroke-outline" strokeWidth="2.4" fill="none">
    {SHADOW}
    <path d={SNAKE_BODY} strokeWidth="15" />
    <path d={SNAKE_BODY} strokeWidth="10.4" className="stroke-leaf" />
    <path d={SNAKE_BODY} strokeWidth="4" strokeDasharray=".1 10" className="stroke-gold" />
    <path d="M17-25h8l4-4m-4 4l4 4" className="stroke-accent" />
    <path d="M-13-24q0-13 14-12q17 2 17 11q-2 8-20 8" className="fill-leaf" />
    <path d="M3-29v.1" strokeWidth="5" />
  </g>
);

const CRAB = (
  <g className="stroke-outline" strokeWidth="2.4">
    {SHADOW}
    <path
      d="M-20 16l-13 4-3 10M-15 22l-9 4-1 8M20 16l13 4 3 10M15 22l9 4 1 8M-20 4l-10-10M20 4l10-10M-7-2v-10M7-2v-10"
      fill="none"
      strokeWidth="3.4"
    />
    <path
      d="M-30-4q-15-10-4-28l4 13 8-10q7 19-8 25zM30-4q15-10 4-28l-4 13-8-10q-7 19 8 25z"
      className="fill-accent"
    />
    <ellipse cy="12" rx="25" ry="16" className="fill-accent" />
    <circle cx="-7" cy="-14" r="5" className="fill-bone" />
    <circle cx="7" cy="-14" r="5" className="fill-bone" />
    <path d="M-7-14v.1M7-14v.1M-7 14q7-5 14 0" fill="none" strokeWidth="3" />
  </g>
);

export const OBSTACLE_PIECES: Record<HuntQuestion['kind'], ReactElement> = {
  number: PADLOCK,
  arithmetic: TABLET,
  python: SNAKE,
  guardian: CRAB,
};
