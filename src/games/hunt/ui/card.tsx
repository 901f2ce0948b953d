import { seededRandom } from '../../../core/random';
import { cloudPath, landPath } from '../../../island/ui/map/geometry';
import { CHEST, EXPLORER } from '../../../island/ui/map/pieces';
import { SCENERY } from '../../../island/ui/map/scenery';
import type { Card } from '../../../logbook/ui/card';
import { HUNTS } from '../rules/record';

const COAST = landPath({ x: 0, y: 0 }, seededRandom(3));
const CLOUD = cloudPath({ x: 0, y: 0 }, seededRandom(3));

export const CARD: Card = {
  kind: HUNTS,
  line: 'Follow the clues through the fog, in twenty steps.',
  picture: (
    <>
      <path d={COAST} transform="scale(1.75 1.4)" className="fill-shallows stroke-ripple" />
      <path d={COAST} transform="scale(1.5 1.25)" className="fill-land stroke-outline" strokeWidth="1.6" />
      <g transform="translate(-52 -26) scale(1.7)" className="fill-none stroke-outline" strokeWidth="1.2">
        {SCENERY[0]}
      </g>
      <path
        d="M-20 58q55 14 58-36"
        className="fill-none stroke-accent"
        strokeWidth="4"
        strokeDasharray="1 9"
      />
      {['98 -72', '18 -112', '122 62'].map((place) => (
        <path
          key={place}
          d={CLOUD}
          transform={`translate(${place}) scale(.9 .7)`}
          className="fill-fog stroke-fog-edge"
          strokeWidth="2"
        />
      ))}
      <g transform="translate(34 -18) scale(.95)">{CHEST}</g>
      <g transform="translate(-42 24) scale(1.15)">{EXPLORER}</g>
    </>
  ),
};
