import * as v from 'valibot';
import { splitMoves } from '../../../core/move-list';
import type { Heading, Run } from './physics';

/** `L` and `R` are presses; `l`, `r` and `o` are what is left held after a release; a number is a change of level. */
export type Input = 'L' | 'R' | 'l' | 'r' | 'o' | number;

export interface TimedInput {
  /** It takes effect before this step. */
  step: number;
  input: Input;
}

const HEADINGS: Record<Exclude<Input, number>, Heading> = { L: -1, l: -1, R: 1, r: 1, o: 0 };

export function isPress(input: Input): boolean {
  return input === 'L' || input === 'R';
}

export function applyInput(run: Run, input: Input): Run {
  if (typeof input === 'number')
    return { ...run, level: input, lowestLevel: Math.min(run.lowestLevel, input) };
  return { ...run, heading: HEADINGS[input], presses: run.presses + Number(isPress(input)) };
}

/** Each word is the steps since the one before, then the input: `12R 30o 4=5`. */
export function makeLog(log: readonly TimedInput[]): string {
  return log
    .map(
      ({ step, input }, index) =>
        `${step - (log[index - 1]?.step ?? 0)}${typeof input === 'number' ? '=' : ''}${input}`,
    )
    .join(' ');
}

export function parseLog(text: string): TimedInput[] | undefined {
  const log: TimedInput[] = [];
  for (const word of splitMoves(text)) {
    const [, wait, steer, level] = /^(\d{1,6})(?:([LRlro])|=([1-9]))$/.exec(word) ?? [];
    if (wait === undefined) return undefined;
    log.push({
      step: (log.at(-1)?.step ?? 0) + Number(wait),
      input: (steer as Input | undefined) ?? Number(level),
    });
  }
  return log;
}

export const InputLog = v.pipe(
  v.string(),
  v.maxLength(500_000),
  v.check((text) => parseLog(text) !== undefined),
);
