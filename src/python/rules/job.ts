// What the sandbox is asked to run, and what it reports.
import type { Problem } from '../../core/result';
import type { Readings } from './clock';
import type { Step } from './trace';

/** It holds all that a run depends on, so the same job runs the same way again. */
export interface Job<Setting = unknown> {
  code: string;
  /** An expression to work out afterwards. */
  call?: string;
  /** Python that is run in the program's place, to try it. The job gives the text that it leaves in `found`. */
  script?: string;
  /** Text files that lie beside the program. */
  files?: Record<string, string>;
  /** A line for each `input()`. A program that wants more is left `waiting`. */
  typed?: string[];
  /** It is not left waiting, but told that its input has ended. */
  hasAllInput?: boolean;
  seed?: number;
  /** What the clock read, each time that an earlier run asked. */
  clock?: Readings;
  /** How many happenings an earlier run has already reported. */
  known?: number;
  /** How many jumps and calls it may make between one input and the next. */
  budget?: number;
  /** After so many lines, its printing is thrown away. */
  mutedAfter?: number;
  /** The steps to describe, and the step at which to stop counting. */
  traced?: { from: number; to: number; most: number };
  /** The world that its commands act on. */
  setting?: Setting;
}

export interface Command {
  name: string;
  given: unknown[];
  line: number;
}

export type Happening =
  | { kind: 'printed' | 'prompted' | 'typed'; text: string }
  | { kind: 'slept'; seconds: number }
  | ({ kind: 'commanded' } & Command);

export interface PythonError {
  name: string;
  message: string;
  line?: number | null;
  /** As Python prints it. */
  whole: string;
}

export type Halt = 'endless' | 'flood' | 'deep' | 'forbidden' | 'crashed' | 'slow' | 'stopped' | 'offline';

export type Ending =
  | { kind: 'finished'; gives?: { shown: string; plain: string } }
  | { kind: 'raised'; error: PythonError }
  | { kind: 'waiting' }
  | { kind: 'halted'; cause: Halt; line?: number | null };

export interface Outcome {
  ending: Ending;
  clock: Readings;
  steps: Step[];
  stepCount: number;
  /** Whatever its world kept. */
  report?: unknown;
}

/** What a program's commands act on. */
export interface World {
  commands: string[];
  /** A problem is raised in the program. Undefined ends it. */
  obey: (command: Command) => { value: unknown } | Problem | undefined;
  /** With this, commands are not reported one by one. */
  report?: () => unknown;
}

/** As a terminal would show it. */
export function textOf(happening: Happening): string {
  return 'text' in happening ? happening.text + (happening.kind === 'typed' ? '\n' : '') : '';
}

export function haltedBy(cause: Halt, clock: Readings = []): Outcome {
  return { ending: { kind: 'halted', cause }, clock, steps: [], stepCount: 0 };
}
