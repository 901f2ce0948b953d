import { SHADOW } from '../../ui/map/pieces';
import type { QuestionView } from '../../ui/obstacle-view';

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

export const ARITHMETIC_VIEW: QuestionView = { piece: TABLET };
