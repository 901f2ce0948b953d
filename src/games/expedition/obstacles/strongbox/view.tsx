import { PYTHON_VIEW } from '../../../../island/obstacles/python/view';
import { inked } from '../../../../island/ui/map/pieces';
import type { QuestionView } from '../../../../island/ui/obstacle-view';

const PIECE = inked(
  <>
    <path d="M-34 4h68v32h-68z" className="fill-wood" />
    <path d="M-34 4h9v32h-9zM25 4h9v32h-9zM-6 16H6v12H-6z" className="fill-gold" />
    <g transform="translate(0 -16) scale(.75)">{PYTHON_VIEW.piece}</g>
  </>,
);

export const STRONGBOX_VIEW: QuestionView = { piece: PIECE };
