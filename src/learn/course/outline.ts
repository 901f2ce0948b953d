// What is known of the course before any chapter is fetched.
import { linesOf } from '../exercises/printing';
import type { Chapter, Note, Step } from './chapter';

export interface StepOutline extends Pick<Step, 'id' | 'title' | 'do'> {
  /** Of its solution. */
  lines: number;
}

export interface ChapterOutline extends Pick<Chapter, 'id' | 'title' | 'subject' | 'grows'> {
  steps: StepOutline[];
}

export interface Entry extends Note {
  /** The step that teaches it. */
  step: string;
}

/** From 0, or -1 if there is no such step. */
export function placeOfChapterWith(outline: ChapterOutline[], step: string): number {
  return outline.findIndex(({ steps }) => steps.some(({ id }) => id === step));
}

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
