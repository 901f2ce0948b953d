// One run, as the running program meets it: its terminal, clock, chance and world, each within a limit.
import * as v from 'valibot';
import { parseJson } from '../../core/json';
import { type Random, seededRandom } from '../../core/random';
import { Clock } from './clock';
import { type Ending, type Halt, type Happening, type Job, type Outcome, textOf, type World } from './job';
import { type Step, StepSchema } from './trace';

const USUAL_BUDGET = 20_000_000;
export const MOST_LINES = 10_000;
const MOST_CHARACTERS = 200_000;
const LONGEST_COMMAND = 2000;
/** So many pieces of a line are told at once. After that, each line waits for its end. */
const PROMPTLY_TOLD = 300;

/** Time enough to report where it was interrupted. */
const GRACE = 1_000_000;

const Text = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 20_000)),
);

/** A program can write these itself, so none is trusted. */
const RequestSchema = v.variant('kind', [
  v.object({ kind: v.literal('job') }),
  v.object({ kind: v.literal('failed') }),
  v.object({ kind: v.literal('prompt'), text: Text }),
  v.object({ kind: v.literal('sleep'), seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)) }),
  v.object({ kind: v.literal('command'), name: Text, given: v.array(v.unknown()), line: v.number() }),
  v.object({ kind: v.literal('import'), name: Text }),
  v.object({ kind: v.literal('step'), step: StepSchema }),
  v.object({
    kind: v.literal('end'),
    seal: v.optional(Text),
    gives: v.optional(v.object({ shown: Text, plain: Text })),
    error: v.optional(v.object({ name: Text, message: Text, line: v.nullable(v.number()), whole: Text })),
  }),
]);

/** Thrown through the interpreter, which cannot catch it. */
export class Over {
  constructor(readonly ending: Ending) {}
}

export function halt(cause: Halt, line?: number | null): never {
  throw new Over({ kind: 'halted', cause, line });
}

export interface Surroundings {
  world?: World;
  tell: (happening: Happening) => void;
  /** In milliseconds since 1970. */
  now: () => number;
  /** Where a module of the rare library is, or null if it is none of them. */
  find: (name: string) => string | null;
  /** The harness is told it before the program starts, and a result that comes without it is not believed. */
  seal: string;
}

export class Sitting {
  readonly random: Random;
  readonly clock: Clock;
  private readonly steps: Step[] = [];
  private readonly counts = { happened: 0, printed: 0, commanded: 0, typed: 0, lines: 0, steps: 0, spent: 0 };
  private unfinishedLine = '';
  private isInterrupted = false;
  private hasBegun = false;

  constructor(
    private readonly job: Job,
    private readonly around: Surroundings,
  ) {
    this.random = seededRandom(job.seed ?? 0);
    this.clock = new Clock(job.clock ?? [], around.now);
  }

  print(text: string): void {
    if (this.isMuted()) return;
    if (this.counts.lines >= MOST_LINES) halt('flood');
    const room = MOST_CHARACTERS - this.counts.printed - this.unfinishedLine.length;
    this.unfinishedLine += text.slice(0, Math.max(0, room));
    if (text.length > room) halt('flood');
    if (text.includes('\n') || this.counts.happened < PROMPTLY_TOLD) this.finishLine();
    if (text.includes('\n')) this.counts.lines++;
  }

  readLine(): string {
    const text = this.job.typed?.[this.counts.typed++];
    if (text === undefined && this.job.hasAllInput) return '';
    if (text === undefined) throw new Over({ kind: 'waiting' });
    this.happen({ kind: 'typed', text });
    this.counts.spent = 0;
    return `${text}\n`;
  }

  /** Whether to interrupt it. A program can catch that, but not what follows. */
  spend(steps: number): boolean {
    const over = (this.counts.spent += steps) - (this.job.budget ?? USUAL_BUDGET);
    if (over > GRACE) halt('endless');
    if (over < 0 || this.isInterrupted) return false;
    return (this.isInterrupted = true);
  }

  answer(text: string): unknown {
    if (text === '.') return this.countStep();
    const parsed = v.safeParse(RequestSchema, parseJson(text));
    if (!parsed.success) return { problem: 'That is not a value that can be given here.' };
    const [request, { job, counts }, { world, find, seal }] = [parsed.output, this, this.around];
    switch (request.kind) {
      case 'job': {
        if (this.hasBegun) return undefined;
        this.hasBegun = true;
        const traced = job.traced ? [job.traced.from, job.traced.to] : null;
        return {
          call: job.call ?? '',
          script: job.script ?? '',
          traced,
          commands: world?.commands ?? [],
          seal,
        };
      }
      case 'failed':
        // Describing the error is not the program's own work.
        return (counts.spent = 0);
      case 'prompt':
        return this.happen({ kind: 'prompted', text: request.text });
      case 'sleep':
        if (counts.happened >= (job.known ?? 0)) this.clock.skip(1000 * request.seconds);
        return this.job.mutedAfter ?? this.happen({ kind: 'slept', seconds: request.seconds });
      case 'import':
        return find(request.name);
      case 'command': {
        if (text.length > LONGEST_COMMAND) return { problem: 'That value is far too long.' };
        const reply = world?.obey(request);
        if (!reply) throw new Over({ kind: 'finished' });
        if (!world!.report) this.happen({ ...request, kind: 'commanded' });
        counts.commanded++;
        return reply;
      }
      case 'step': {
        const printed = counts.printed + this.unfinishedLine.length;
        if (job.traced) this.steps.push({ ...request.step, printed, commanded: counts.commanded });
        return this.countStep();
      }
      case 'end':
        if (this.isInterrupted) halt('endless', request.error?.line);
        throw new Over(
          request.error
            ? { kind: 'raised', error: request.error }
            : { kind: 'finished', gives: request.seal === seal ? request.gives : undefined },
        );
    }
  }

  outcome(ending: Ending): Outcome {
    // That run is made again, and its line goes on.
    if (ending.kind !== 'halted' || ending.cause !== 'offline') this.finishLine();
    const { clock, steps, counts } = this;
    return {
      ending,
      clock: clock.readings,
      steps,
      stepCount: counts.steps,
      report: this.around.world?.report?.(),
    };
  }

  private isMuted(): boolean {
    return this.counts.lines >= (this.job.mutedAfter ?? Infinity);
  }

  private countStep(): void {
    if (++this.counts.steps >= (this.job.traced?.most ?? Infinity)) halt('endless');
  }

  private finishLine(): void {
    if (this.unfinishedLine) this.tell({ kind: 'printed', text: this.unfinishedLine });
    this.unfinishedLine = '';
  }

  private happen(happening: Happening): void {
    this.finishLine();
    if (this.counts.happened > 2 * MOST_LINES || this.counts.printed > MOST_CHARACTERS) halt('endless');
    this.tell(happening);
  }

  private tell(happening: Happening): void {
    this.counts.printed += textOf(happening).length;
    if (this.counts.happened++ >= (this.job.known ?? 0)) this.around.tell(happening);
  }
}
