// What is known of the course before any chapter is fetched.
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
