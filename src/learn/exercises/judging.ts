// Decides, from what the sandbox reports, whether a program does what an exercise asks.
import { isRefusal } from '../../core/result';
import { samePoint } from '../../island/rules/grid';
import type { Ending, Halt, Happening, Job } from '../../python/rules/job';
import { type CommandRefusal, obey, visitsOf } from '../worlds/commands';
import type { Setting } from '../worlds/list';
import type { Check, Exercise } from './exercise';
import { misprintIn } from './printing';
import trying from './trying.py?raw';

export interface Ran {
  happenings: Happening[];
  ending: Ending;
}

export type Runner = (job: Job<Setting>) => Promise<Ran>;

export type Fault =
  | { kind: 'ended'; ending: Ending }
  | { kind: 'printed' | 'gave'; came: string; gist?: string }
  | { kind: 'undug' | 'elsewhere' }
  | { kind: 'shut'; refused: CommandRefusal }
  | { kind: 'coins'; left: number };

export interface Verdict {
  /** One for each check: undefined where it passed. */
  faults: (Fault | undefined)[];
  reply?: string;
}

const BUDGET = 2_000_000;

/** It holds nothing of what is wanted, but for the island itself. */
export function jobFor(code: string, check: Check, { files }: Pick<Exercise, 'files'>): Job<Setting> {
  if ('map' in check) {
    const { prints: _, ...site } = check;
    return { code, files, budget: BUDGET, setting: { site } };
  }
  const job = { code, files: check.files ?? files, budget: BUDGET, hasAllInput: true };
  if ('script' in check) return { ...job, script: `${trying}\n${check.script}` };
  return 'call' in check ? { ...job, call: check.call } : { ...job, typed: check.typed };
}

function faultOnIsland(check: Check & { map: string }, happenings: Happening[]): Fault | undefined {
  const visit = visitsOf(check, happenings).at(-1)!;
  const { game, coins } = visit;
  if (game.outcome === 'won') return coins.length > 0 ? { kind: 'coins', left: coins.length } : undefined;
  if (samePoint(game.player, game.island.treasure)) return { kind: 'undug' };
  const refused = game.encounters.at(-1)?.solved === false && obey(visit, { name: 'move', given: ['N'] });
  return refused && isRefusal(refused) ? { kind: 'shut', refused } : { kind: 'elsewhere' };
}

function faultIn(exercise: Exercise, check: Check, { happenings, ending }: Ran): Fault | undefined {
  if (ending.kind !== 'finished') return { kind: 'ended', ending };
  if ('call' in check || 'script' in check)
    return ending.gives?.plain === ('call' in check ? check.gives : check.finds)
      ? undefined
      : { kind: 'gave', came: ending.gives?.shown ?? 'None' };
  const fault = 'map' in check ? faultOnIsland(check, happenings) : undefined;
  const misprint = misprintIn(exercise, check, happenings);
  return fault ?? (misprint && { kind: 'printed', ...misprint });
}

function isHalted(fault: Fault | undefined, but: Halt[]): boolean {
  return fault?.kind === 'ended' && fault.ending.kind === 'halted' && !but.includes(fault.ending.cause);
}

/** It might not happen again, so it says nothing of the program. */
function isMishap(fault?: Fault): boolean {
  return isHalted(fault, ['endless', 'flood']);
}

/** On the check that follows those done. One that has been cut off is not run again. */
async function nextFault(
  exercise: Exercise,
  code: string,
  done: Verdict['faults'],
  run: Runner,
): Promise<Fault | undefined> {
  const check = exercise.check[done.length]!;
  return (
    done.find((fault) => isHalted(fault, ['endless'])) ??
    faultIn(exercise, check, await run(jobFor(code, check, exercise)))
  );
}

/** The same for two programs that go wrong in the same way, on whichever lines; and `loosely`, in whichever words. */
function signatureOf(fault: Fault | undefined, loosely: boolean): string {
  const told = loosely && fault?.kind === 'printed' ? fault.gist : (fault ?? null);
  const text = JSON.stringify(told, (name, value: unknown) =>
    name === 'line' || name === 'whole' ? undefined : value,
  );
  return text.replace(/0x[\da-f]+|\. Did you mean: '\w+'\?/g, '');
}

type Wrong = Exercise['wrong'][number];

/** As far as each has had to be run. */
const faultsOfWrong = new WeakMap<Wrong, Verdict['faults']>();

export async function judge(exercise: Exercise, code: string, run: Runner): Promise<Verdict> {
  const faults: Verdict['faults'] = [];
  for (const _ of exercise.check) faults.push(await nextFault(exercise, code, faults, run));
  if (!faults.some(Boolean) || faults.some(isMishap)) return { faults };
  async function isLike(wrong: Wrong, loosely: boolean): Promise<boolean> {
    const its = [...(faultsOfWrong.get(wrong) ?? [])];
    for (const [place, fault] of faults.entries()) {
      if (place === its.length) its.push(await nextFault(exercise, wrong.code, its, run));
      if (isMishap(its[place])) return false;
      faultsOfWrong.set(wrong, [...its]);
      if (signatureOf(its[place], loosely) !== signatureOf(fault, loosely)) return false;
    }
    return true;
  }
  for (const loosely of [false, true])
    for (const wrong of exercise.wrong)
      if (await isLike(wrong, loosely)) return { faults, reply: wrong.reply };
  return { faults };
}
