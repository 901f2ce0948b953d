// Decides, from what the sandbox reports, whether a program does what an exercise asks.
import { samePoint } from '../../island/rules/grid';
import type { Ending, Halt, Happening, Job } from '../../python/rules/job';
import { visitsOf } from '../worlds/commands';
import type { Setting } from '../worlds/list';
import type { Check, Exercise } from './exercise';
import trying from './trying.py?raw';

export interface Ran {
  happenings: Happening[];
  ending: Ending;
}

export type Runner = (job: Job<Setting>) => Promise<Ran>;

export type Fault =
  | { kind: 'ended'; ending: Ending }
  | { kind: 'printed' | 'gave'; came: string }
  | { kind: 'undug' | 'elsewhere' | 'shut' }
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

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

/** The lines that were printed before each `input()`, and then after the last. A line that is left open for one is its prompt. */
function stretchesIn(happenings: Happening[]): string[][] {
  const texts = [''];
  for (const each of happenings)
    if (each.kind === 'printed') texts[texts.length - 1] += each.text;
    else if (each.kind === 'typed') texts.push('');
  return texts.map((text, place) =>
    linesOf(place < texts.length - 1 ? text.slice(0, text.lastIndexOf('\n') + 1) : text),
  );
}

/** Prompts are the learner's own affair, so before an `input()` only the lines that some check wants are looked at. */
function printsRightly(stretches: string[][], prints: string, exercise: Exercise): boolean {
  const wanted = new Set(
    exercise.check.flatMap((check) => ('prints' in check ? linesOf(check.prints ?? '') : [])),
  );
  const said = [
    ...stretches
      .slice(0, -1)
      .flat()
      .filter((line) => wanted.has(line)),
    ...stretches.at(-1)!,
  ];
  return said.join('\n') === linesOf(prints).join('\n');
}

function faultOnIsland(check: Check & { map: string }, happenings: Happening[]): Fault | undefined {
  const { game, coins } = visitsOf(check, happenings).at(-1)!;
  if (game.outcome === 'won') return coins.length > 0 ? { kind: 'coins', left: coins.length } : undefined;
  if (samePoint(game.player, game.island.treasure)) return { kind: 'undug' };
  return { kind: game.encounters.at(-1)?.solved === false ? 'shut' : 'elsewhere' };
}

/** Words and numbers, each with a space on either side. A whole number may end in `.0`. */
function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/(?<![\p{L}\d])-?\d+(\.\d+)?|[\p{L}\d]+/gu) ?? [];
  return words.map((word) => ` ${word.replace(/\.0$/, '')} `).join('');
}

function mentionsRightly(
  lines: string[],
  { mentions, never }: Extract<Check, { mentions: unknown }>,
): boolean {
  const said = wordsOf(lines.join(' '));
  let from = 0;
  for (const words of mentions.map(wordsOf)) {
    if (!said.includes(words, from)) return false;
    from = said.indexOf(words, from) + words.length;
  }
  return !never.some((words) => said.includes(wordsOf(words)));
}

function faultIn(exercise: Exercise, check: Check, { happenings, ending }: Ran): Fault | undefined {
  if (ending.kind !== 'finished') return { kind: 'ended', ending };
  if ('call' in check || 'script' in check)
    return ending.gives?.plain === ('call' in check ? check.gives : check.finds)
      ? undefined
      : { kind: 'gave', came: ending.gives?.shown ?? 'None' };
  const fault = 'map' in check ? faultOnIsland(check, happenings) : undefined;
  const stretches = stretchesIn(happenings);
  const isRight =
    'mentions' in check
      ? mentionsRightly(stretches.at(-1)!, check)
      : !check.prints || printsRightly(stretches, check.prints, exercise);
  return fault ?? (isRight ? undefined : { kind: 'printed', came: stretches.flat().join('\n') });
}

function isHalted(fault: Fault | undefined, but: Halt[]): boolean {
  return fault?.kind === 'ended' && fault.ending.kind === 'halted' && !but.includes(fault.ending.cause);
}

/** It might not happen again, so it says nothing of the program. */
function isMishap(fault?: Fault): boolean {
  return isHalted(fault, ['endless', 'flood']);
}

async function faultsOf(exercise: Exercise, code: string, run: Runner): Promise<Verdict['faults']> {
  const faults: Verdict['faults'] = [];
  for (const check of exercise.check)
    faults.push(
      faults.find((fault) => isHalted(fault, ['endless'])) ??
        faultIn(exercise, check, await run(jobFor(code, check, exercise))),
    );
  return faults;
}

/** The same for two programs that go wrong in the same way, on whichever lines. */
function signatureOf(faults: Verdict['faults']): string {
  return JSON.stringify(faults, (name, value: unknown) =>
    name === 'line' || name === 'whole' ? undefined : value,
  );
}

const signatures = new WeakMap<Exercise['wrong'][number], string>();

export async function judge(exercise: Exercise, code: string, run: Runner): Promise<Verdict> {
  const faults = await faultsOf(exercise, code, run);
  for (const wrong of faults.some(Boolean) && !faults.some(isMishap) ? exercise.wrong : []) {
    if (!signatures.has(wrong)) {
      const its = await faultsOf(exercise, wrong.code, run);
      if (!its.some(isMishap)) signatures.set(wrong, signatureOf(its));
    }
    if (signatures.get(wrong) === signatureOf(faults)) return { faults, reply: wrong.reply };
  }
  return { faults };
}
