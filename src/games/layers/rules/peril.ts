import { headroom, type Run } from './physics';
import { layerAt } from './strata';

const DANGER_BEGINS = 150;
const HAIRS_BREADTH = 45;
const STEPS_BETWEEN_ALARMS = 36;

/** From 0, safe, to 1, touching the top. */
export function dangerOf(run: Run): number {
  return Math.max(0, 1 - headroom(run) / DANGER_BEGINS);
}

export type Happening = 'floor' | 'stratum' | 'hundredth' | 'danger' | 'near-miss';

/** Gives a function that is shown each frame's state and names whatever deserves a sound or a word. */
export function watchRun(first: Run): (run: Run) => Happening | undefined {
  let { floors } = first;
  let lastAlarm = -Infinity;
  let grazed = false;
  return (run) => {
    const before = floors;
    floors = run.floors;
    if (Math.floor(floors / 100) > Math.floor(before / 100)) return 'hundredth';
    if (layerAt(floors) > layerAt(before)) return 'stratum';
    grazed ||= headroom(run) < HAIRS_BREADTH;
    if (grazed && headroom(run) > 2 * HAIRS_BREADTH) {
      grazed = false;
      return 'near-miss';
    }
    if (dangerOf(run) > 0 && run.step - lastAlarm >= STEPS_BETWEEN_ALARMS) {
      lastAlarm = run.step;
      return 'danger';
    }
    return floors > before ? 'floor' : undefined;
  };
}
