import type { ReactElement, ReactNode } from 'react';
import { inked } from '../../ui/map/pieces';
import type { Scene, SceneProps } from '../../ui/scene';

const SPLIT = 'l-7 18 10 14-9 20 8 16-4 28';
const CRACKS = ['M-54-6l15 5 6 12 11 2', 'M53 20l-14-7-4-13-10-5'];

function Tablet({ misses, isSolved }: SceneProps): ReactElement {
  const half = (way: number, drawing: ReactNode): ReactElement => (
    <g
      style={{ '--away': way }}
      className={isSolved ? 'origin-bottom animate-topple [transform-box:fill-box]' : ''}
    >
      {drawing}
    </g>
  );
  return inked(
    <>
      {isSolved && <circle r="40" className="animate-appear fill-glow" stroke="none" />}
      {half(
        -1,
        <>
          <path d={`M2-50${SPLIT}h-56l3-66q5-28 55-30z`} className="fill-stone" />
          <path d="M-38-20h22m-11-11v22M-36 12l18 18m0-18l-18 18" strokeWidth="5" />
        </>,
      )}
      {half(
        1,
        <>
          <path d={`M2-50${SPLIT}h56l-3-66q-5-28-51-30z`} className="fill-stone" />
          <path d="M17-20h22M17 15h22M17 27h22" strokeWidth="5" />
        </>,
      )}
      {!isSolved && (
        <path d={`M2-48${SPLIT.replace('28', '24')}`} fill="none" strokeWidth="5" className="stroke-stone" />
      )}
      <path d={isSolved ? '' : CRACKS.slice(0, misses).join('')} fill="none" strokeWidth="2.4" />
      <path
        d="M-72 47a11 11 0 0 1 12-15a11 11 0 0 1 18 15zM48 47a9 9 0 0 1 14-11a8 8 0 0 1 11 11z"
        className="fill-leaf"
      />
    </>,
  );
}

export const ARITHMETIC_SCENE: Scene = {
  title: 'The stone tablet',
  Drawing: Tablet,
  story: [
    'A sum is carved into it. The answer splits it open.',
    'A crack runs across the stone.',
    'One more crack, and the clue is dust.',
  ],
};
