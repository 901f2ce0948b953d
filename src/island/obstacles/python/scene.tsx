import type { ReactElement } from 'react';
import { inked } from '../../ui/map/pieces';
import type { Scene, SceneProps } from '../../ui/scene';

const BODY = 'M105 38q-18-14-38-2t-44 4t-48 0q-40 4-36-14t42-10q32 2 26-16';

function Snake({ misses, isSolved }: SceneProps): ReactElement {
  const rear = misses * 9;
  const body = `${BODY}t-4 ${-16 - rear}`;
  return inked(
    <g className={isSolved ? 'animate-slither' : ''} fill="none">
      <path d={body} strokeWidth="21" />
      <path d={body} strokeWidth="15" className="stroke-leaf" />
      <path d={body} strokeWidth="6" strokeDasharray=".1 15" className="stroke-gold" />
      <g transform={`translate(3 ${-18 - rear})`}>
        <path
          d="M30 0h13l6-5m-6 5l6 5"
          className="origin-left animate-flick stroke-accent [transform-box:fill-box]"
        />
        {misses > 0 && !isSolved && (
          <path d="M22 7l2 9 3-10M13 9l2 8 3-9" className="fill-bone" strokeWidth="1.6" />
        )}
        <path d="M-12 2q-2-19 19-17q24 3 25 15q-3 11-29 10q-11 0-15-8z" className="fill-leaf" />
        {isSolved ? (
          <path d="M4-4q5-6 10 0" />
        ) : (
          <>
            <circle cx="9" cy="-5" r="5" className="fill-gold" strokeWidth="1.6" />
            <path d={`M9-8v6${misses > 0 ? 'M2-13l15 5' : ''}`} strokeWidth="2.4" />
          </>
        )}
      </g>
    </g>,
  );
}

export const PYTHON_SCENE: Scene = { title: 'The python', Drawing: Snake, story: [] };
