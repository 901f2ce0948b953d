// A program that is added to, step by step.
import type { Chapter, Step, Writing } from './chapter';

export function joined(...parts: string[]): string {
  return parts
    .map((part) => part.trimEnd())
    .filter(Boolean)
    .map((part) => `${part}\n`)
    .join('\n\n');
}

/** In a chapter that grows, the model's program as it stands when this step begins. */
export function programBefore({ grows, step: steps }: Chapter, step: Step): string {
  const earlier = grows ? steps.slice(0, steps.indexOf(step)) : [];
  return joined(...earlier.map((each) => ('solution' in each ? each.solution : '')));
}

/** With whole programs in place of parts. */
export function afterProgram(before: string, step: Writing): Writing {
  if (!before) return step;
  return {
    ...step,
    start: joined(before, step.start),
    solution: joined(before, step.solution),
    other: step.other && joined(before, step.other),
    wrong: step.wrong.map(({ code, reply }) => ({ code: joined(before, code), reply })),
  };
}
