import { type ReactElement, useMemo, useState } from 'react';
import { sentences } from '../../../../core/words';
import { Pager } from '../../../../ui/Pager';
import { ReviewTable } from '../../../../ui/ReviewTable';
import { ToolButton } from '../../../../ui/ToolButton';
import type { Leg } from '../../rules/leg';
import { routeAsRun, sceneOf } from '../../rules/tide-scene';
import { describeStop, gearUsed } from '../../rules/tide-words';
import { RouteLine } from './RouteLine';
import { RouteSwitch } from './RouteSwitch';
import { TideChart } from './TideChart';
import { Timetable } from './Timetable';

interface Props {
  leg: Leg;
  onSearch: () => void;
  onClose: () => void;
}

/** Either route, an act at a time, with the rest of it drawn faintly. */
export function TideReview({ leg, onSearch, onClose }: Props): ReactElement {
  const scene = useMemo(() => sceneOf(leg), [leg]);
  const [{ isBest, index }, show] = useState({ isBest: false, index: 0 });
  const whole = isBest ? leg.reckoning!.best : routeAsRun(leg.escape!);
  const route = whole.slice(0, index);
  const gear = index === 0 && gearUsed(scene.kit, whole);
  return (
    <ReviewTable
      heading="The tide"
      onClose={onClose}
      tools={<ToolButton icon="spade" label="Search" onClick={onSearch} />}
      board={
        <TideChart scene={scene} route={route}>
          <RouteLine shore={scene.tide.shore} route={whole} className="stroke-faded" />
        </TideChart>
      }
    >
      <Timetable scene={scene} route={route} />
      <p
        role="status"
        className="min-h-[2lh] grow font-serif text-sm leading-tight italic tall:text-lg roomy:text-xl"
      >
        {sentences([describeStop(scene, route), gear && `This route uses the ${gear}.`])}
      </p>
      <RouteSwitch leg={leg} isBest={isBest} onChange={(best) => show({ isBest: best, index: 0 })} />
      <Pager
        index={index}
        last={whole.length}
        onIndex={(next) => show({ isBest, index: next })}
        onClose={onClose}
      />
    </ReviewTable>
  );
}
