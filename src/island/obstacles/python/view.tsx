import { SHADOW } from '../../ui/map/pieces';
import type { QuestionView } from '../../ui/obstacle-view';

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

export const PYTHON_VIEW: QuestionView = { piece: SNAKE };
