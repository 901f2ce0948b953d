import type { Chapter, Step } from '../../src/learn/course/chapter';
import type { ChapterOutline, Entry, StepOutline } from '../../src/learn/course/outline';
import { linesOf } from '../../src/learn/exercises/printing';

export function outlineOf({ id, title, subject, grows, step: steps }: Chapter): ChapterOutline {
  const outlined = (step: Step): StepOutline => ({
    id: step.id,
    title: step.title,
    do: step.do,
    lines: 'solution' in step ? linesOf(step.solution).length : 0,
  });
  return { id, title, subject, grows, steps: steps.map(outlined) };
}

export function entriesOf({ step: steps }: Chapter): Entry[] {
  return steps.flatMap(({ id, note }) => note.map((each) => ({ ...each, step: id })));
}
