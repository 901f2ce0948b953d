import type { ReactElement } from 'react';
import { HUNT_SIZE } from '../rules/island';
import { Fog } from './map/Fog';
import { viewBoxFor } from './map/geometry';
import { Seascape } from './map/Seascape';

/** An island all in fog, shown while there is no game to show. */
export function EmptyTable(): ReactElement {
  return (
    <div className="m-2 grid grow place-items-center [container-type:size]">
      <div className="relative size-[100cqmin]">
        <Seascape size={HUNT_SIZE} seed={1} />
        <svg viewBox={viewBoxFor(HUNT_SIZE)} aria-hidden="true" className="artwork absolute inset-0">
          <Fog size={HUNT_SIZE} seen={[{ x: 0, y: 0 }]} />
        </svg>
      </div>
    </div>
  );
}
