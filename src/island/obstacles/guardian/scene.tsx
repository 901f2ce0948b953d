import type { ReactElement } from 'react';
import { CHEST, inked } from '../../ui/map/pieces';
import type { Scene, SceneProps } from '../../ui/scene';

function Crab({ misses, isSolved }: SceneProps): ReactElement {
  const lift = isSolved ? 25 : -14 * misses;
  const side = (way: number): ReactElement => (
    <g transform={`scale(${way} 1)`}>
      <path d="M38 18l24 2 10 24M32 28l19 5 5 13M22 34l11 4 1 9" fill="none" strokeWidth="5" />
      <g transform={`rotate(${lift} 40 6)`}>
        <path d="M40 6l26-8" strokeWidth="7" />
        <path
          d="M64 2q-8-26 14-42q-3 15 5 22z"
          className="origin-bottom animate-snap fill-accent [transform-box:fill-box]"
        />
        <path d="M62 2q26 10 38-10q8-16-2-34q0 22-17 24z" className="fill-accent" />
      </g>
      <path d="M13-8v-9" strokeWidth="4" />
      <circle cx="13" cy="-19" r="8" className="fill-bone" />
      <path d={isSolved ? 'M9-19q4 4 8 0' : 'M12-18v.1'} fill="none" strokeWidth={isSolved ? 2.4 : 6} />
      {!isSolved && <path d={`M4 ${-27 + 2 * misses}l18 ${-1 - 4 * misses}`} strokeWidth="3.4" />}
    </g>
  );
  return inked(
    <>
      <g transform="translate(108 18) scale(.85)">{CHEST}</g>
      <g className={isSolved ? 'animate-slither [--away:-1]' : ''}>
        {side(1)}
        {side(-1)}
        <path d="M-46 14q0-26 46-26t46 26q-6 25-46 25t-46-25z" className="fill-accent" />
        <path d="M-30 2v.1M-24 8v.1M31 5v.1" className="stroke-bone" strokeWidth="5" />
        <path d={isSolved ? 'M-12 15q12 11 24 0' : 'M-14 21q14-9 28 0'} fill="none" />
        <path d="M-34-31q13 0 17-12q17-14 34 0q4 12 17 12q-14 7-34 1q-20 6-34-1z" className="fill-outline" />
        <path d="M-26-32q14-1 26-7q12 6 26 7" className="fill-none stroke-gold" strokeWidth="2" />
      </g>
    </>,
  );
}

export const GUARDIAN_SCENE: Scene = {
  title: 'The guardian',
  Drawing: Crab,
  story: [
    '“So you found it. Answer me this, and the chest is yours.”',
    '“Wrong! Count again, landlubber.”',
    '“Last chance. My claws are itching.”',
  ],
};
