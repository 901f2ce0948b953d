import { applyInput, type TimedInput } from './inputs';
import { LAST_FLOOR, type Run, type Shaft, startRun, stepRun } from './physics';

/** Plays a log of inputs down a shaft. A live run, a replay and a ghost differ only in who writes the log. */
export class Tape {
  /** Where a recorded run was ended by its player, with a key perhaps still held. */
  lastStep = Infinity;
  run: Run;
  /** One step earlier, for drawing between the two. */
  previous: Run;
  private played = 0;

  constructor(
    readonly shaft: Shaft,
    level: number,
    readonly log: TimedInput[] = [],
    readonly goal = LAST_FLOOR,
  ) {
    this.run = this.previous = startRun(level);
  }

  advanceTo(step: number): this {
    while (!this.run.ending) {
      for (
        let next = this.log[this.played];
        next && next.step <= this.run.step;
        next = this.log[++this.played]
      ) {
        this.run = applyInput(this.run, next.input);
      }
      if (this.run.step >= Math.min(step, this.lastStep)) break;
      this.previous = this.run;
      this.run = stepRun(this.run, this.shaft, this.goal);
    }
    return this;
  }
}
