import type { ReactElement } from 'react';
import { hash } from '../../core/hash';
import { COMMON_VIEWS } from '../../island/obstacles/views';
import { hasPoint } from '../../island/rules/grid';
import { viewOf } from '../../island/rules/view';
import { Chart, type Dressing } from '../../island/ui/map/Chart';
import { inked, SHADOW } from '../../island/ui/map/pieces';
import { SCENERY } from '../../island/ui/map/scenery';
import { TERRAIN_PIECES } from '../../island/ui/map/terrain';
import type { Visit } from '../worlds/site';

const DRESSING: Dressing = { scenery: SCENERY, terrain: TERRAIN_PIECES, views: COMMON_VIEWS, hasAxes: true };

const COIN = inked(
  <>
    {SHADOW}
    <circle cy="4" r="23" className="fill-gold" />
    <path d="M0-9l4 9 9 1-7 7 2 9-8-5-8 5 2-9-7-7 9-1z" className="fill-bone" strokeWidth="2" />
  </>,
);

const CROSS = (
  <path d="M-24-24q30 20 48 48m0-48q-30 20-48 48" className="fill-none stroke-accent" strokeWidth="12" />
);

interface Props {
  visit: Visit;
  className: string;
}

export function SiteChart({ visit: { site, game, coins, isMarked }, className }: Props): ReactElement {
  const view = viewOf(game);
  const isDug = game.outcome === 'won';
  const finds = [
    ...coins.map((at) => ({ at, name: 'a coin', drawing: COIN })),
    ...((isMarked || view.treasure) && !isDug
      ? [{ at: game.island.treasure, name: 'the cross that marks the treasure', drawing: CROSS }]
      : []),
  ];
  return (
    <div className={`aspect-square shrink-0 [container-type:size] ${className}`}>
      <Chart
        key={site.map}
        view={{ ...view, treasure: isDug ? view.treasure : null }}
        seed={hash(site.map)}
        marks={false}
        dressing={DRESSING}
        finds={finds.filter(({ at }) => hasPoint(view.seen, at))}
      />
    </div>
  );
}
