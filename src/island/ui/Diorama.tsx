import { type ReactElement, useState } from 'react';
import { useJolt } from '../../ui/useJolt';
import { EXPLORER } from './map/pieces';
import type { Scene, SceneProps } from './scene';

/** An obstacle on its stretch of beach. It shakes at each miss, and gives way where the screen is short. */
export function Diorama({ scene, misses, isSolved }: SceneProps & { scene: Scene }): ReactElement {
  const [first] = useState(misses);
  const drawing = useJolt<SVGSVGElement>(misses > first ? misses : null);
  return (
    <svg
      ref={drawing}
      viewBox="-150 -56 300 110"
      preserveAspectRatio="xMidYMid meet"
      aria-hidden="true"
      className="artwork mb-2 max-h-[19dvh] w-full rounded-lg border border-faded bg-sea [@media(max-height:30rem)]:hidden"
    >
      <path
        d="M-600 24q70-14 150 0t150 0t150 0t150 0t150 0t150 0t150 0t150 0v60H-600z"
        className="fill-land stroke-outline"
        strokeWidth="1.5"
      />
      <path
        d="M-250-8q8-7 16 0t16 0M-130-34q8-7 16 0t16 0M96-40q8-7 16 0t16 0M200-12q8-7 16 0t16 0"
        className="fill-none stroke-ripple"
        strokeWidth="2"
      />
      <g transform="translate(-118 14) scale(.9)">{EXPLORER}</g>
      <scene.Drawing misses={misses} isSolved={isSolved} />
    </svg>
  );
}
