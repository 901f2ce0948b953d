import { SHADOW } from '../../ui/map/pieces';
import type { QuestionView } from '../../ui/obstacle-view';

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

export const GUARDIAN_VIEW: QuestionView = {
  piece: CRAB,
};
