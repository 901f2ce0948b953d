import { type Input, isPress, type TimedInput } from './inputs';
import { STEPS_PER_SECOND } from './physics';
import type { Tape } from './tape';

/** A frame that took longer was a stall, and the run waits. Where every frame does, the run plays on in slow motion. */
const LONGEST_FRAME_MS = 100;

/** Turns frames and inputs, timed in milliseconds, into steps of a tape, whatever the frame rate. */
export class Playback {
  readonly tape: Tape;
  /** In a race: the ghost's changes of level that are still to come. */
  private readonly cues: TimedInput[];
  private hasStalled = false;
  private lastFrame: number | null = null;
  /** Playing time, in steps and parts of a step. */
  private time: number;
  private waiting: { input: Input; at: number }[] = [];

  constructor(tape: Tape, ghost?: Tape) {
    const changes = ({ log }: Tape): TimedInput[] => log.filter(({ input }) => typeof input === 'number');
    this.tape = tape;
    this.cues = ghost ? changes(ghost).slice(changes(tape).length) : [];
    this.time = tape.run.step;
  }

  /** How far the clock is between the tape's previous state and its current one. */
  get blend(): number {
    return this.time % 1;
  }

  input(input: Input, at: number): void {
    this.waiting.push({ input, at });
    if (this.lastFrame === null) this.stop();
  }

  frame(now: number): void {
    const since = this.lastFrame ?? now;
    const isSlow = now - since > LONGEST_FRAME_MS;
    const elapsed = isSlow ? LONGEST_FRAME_MS * Number(this.hasStalled) : Math.max(0, now - since);
    this.hasStalled = isSlow;
    const timeAt = (ms: number): number =>
      this.time + (Math.max(0, Math.min(elapsed, ms - since)) * STEPS_PER_SECOND) / 1000;

    const inputs = this.waiting.map(({ input, at }) => ({ input, step: Math.floor(timeAt(at)) }));
    while (this.cues[0] && this.cues[0].step <= timeAt(now)) inputs.push(this.cues.shift()!);
    for (const { input, step } of inputs.toSorted((a, b) => a.step - b.step)) this.write(input, step);
    this.waiting = [];
    this.time = Math.min(timeAt(now), this.tape.lastStep);
    this.lastFrame = now;
    this.tape.advanceTo(Math.floor(this.time));
  }

  /** The next frame carries on from here, however much later it comes. */
  stop(): void {
    this.frame(this.lastFrame ?? 0);
    this.lastFrame = null;
  }

  private write(input: Input, step: number): void {
    const last = this.tape.log.at(-1);
    // A press always gets a step of its own, however short the tap.
    const earliest = last ? last.step + Number(isPress(last.input)) : 0;
    this.tape.log.push({ step: Math.max(step, earliest), input });
  }
}
