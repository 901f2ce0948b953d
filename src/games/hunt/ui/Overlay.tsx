import type { ReactElement } from 'react';
import Flourishes from '../../../island/ui/map/Flourishes';
import { Sheet } from '../../../island/ui/map/Sheet';
import { Trail } from '../../../island/ui/map/Trail';
import { pathOf } from '../rules/rival';
import type { Hunt } from '../store';

interface Props {
  hunt: Hunt;
  marks: boolean;
}

/** What is laid over a hunt's map. A rival's trail would give the treasure away, so it waits for the end. */
export default function Overlay({ hunt: { record, state }, marks }: Props): ReactElement {
  const { size } = state.island;
  return (
    <>
      {state.outcome && record.rival && (
        <Sheet size={size}>
          <g transform="translate(12 12)">
            <Trail
              path={pathOf(record.rival)}
              size={size}
              className="stroke-[#17537f] dark:stroke-[#8fc6f0]"
            />
          </g>
        </Sheet>
      )}
      <Flourishes id={record.id} game={state} marks={marks} />
    </>
  );
}
