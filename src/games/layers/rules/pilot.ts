import { headroom, type Heading, LEEWAY, type Run, type Shaft, stepRun, STEPS_PER_SECOND } from './physics';

/** Six presses a second. */
export const STEPS_BETWEEN_PRESSES = STEPS_PER_SECOND / 6;

/** The pilot notices a floor 50 ms late, so a shaft that it passes leaves a person some slack. */
const HESITATION = 6;

export function headingFor({ x, floors }: Run, shaft: Shaft): Heading {
  const offset = (shaft[floors] ?? x) - x;
  return Math.abs(offset) <= LEEWAY ? 0 : offset > 0 ? 1 : -1;
}

export interface Flight {
  run: Run;
  lastPress: number;
  lastFloor: number;
}

/** Flies on to the last floor dug so far. Null if it ever has less headroom than the margin. */
export function fly(from: Flight, shaft: Shaft, margin: number): Flight | null {
  let { run, lastPress, lastFloor } = from;
  while (run.floors < shaft.length) {
    const heading = headingFor(run, shaft);
    if (heading === 0 && run.heading !== 0) run = { ...run, heading };
    else if (
      heading !== run.heading &&
      run.step >= Math.max(lastPress + STEPS_BETWEEN_PRESSES, lastFloor + HESITATION)
    ) {
      run = { ...run, heading };
      lastPress = run.step;
    }
    const next = stepRun(run, shaft);
    if (headroom(next) < margin) return null;
    if (next.floors > run.floors) lastFloor = next.step;
    run = next;
  }
  return { run, lastPress, lastFloor };
}
