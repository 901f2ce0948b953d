import { SHADOW } from '../../ui/map/pieces';
import type { QuestionView } from '../../ui/obstacle-view';

const PADLOCK = (
  <g className="stroke-outline" strokeWidth="2.4">
    {SHADOW}
    <path d="M-19-6v-10a19 19 0 0 1 38 0v10h-8v-10a11 11 0 0 0-22 0v10z" className="fill-stone" />
    <path d="M-26-8h52q3 22-4 40h-44q-7-18-4-40z" className="fill-gold" />
    <circle cy="12" r="15" className="fill-bone" />
    <path d="M-5 7a5 5 0 1 1 8 4q-3 2-3 4M0 21v.1" fill="none" strokeWidth="3" />
  </g>
);

export const NUMBER_VIEW: QuestionView = {
  piece: PADLOCK,
};
