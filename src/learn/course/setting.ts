// A step, as it is set for one round.
import type { Solving } from '../programs/program';
import type { Chapter, Step } from './chapter';
import { programBefore } from './growing';
import type { ChapterOutline } from './outline';
import { returnOf, setAgain } from './returns';

export interface SetStep<Sort extends Step = Step> {
  chapter: Chapter;
  /** In a chapter that grows, it has only its own part of the program. */
  step: Sort;
  /** Among its chapter's steps, from 0. */
  place: number;
  round: number;
  /** The model's program so far, in a chapter that grows. */
  before: string;
  /** Its code is the one program that all of its chapter's steps add to. */
  isShared?: boolean;
}

/** It is set as it first was, unless the `earlier` rounds have brought it back. */
export function setStep(chapter: Chapter, outline: ChapterOutline, id: string, earlier: Solving[]): SetStep {
  const place = chapter.step.findIndex((each) => each.id === id);
  const step = chapter.step[place]!;
  const again = returnOf(outline.steps[place]!, earlier, chapter.grows);
  const first = { chapter, step, place, round: 0, before: programBefore(chapter, step) };
  return again && step.do !== 'predict'
    ? { ...first, step: setAgain(step, again), round: again.round }
    : { ...first, isShared: chapter.grows };
}
