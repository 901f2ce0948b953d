// What the course's own pages show of a learner.
import OUTLINE from 'virtual:outline';
import { addressOfStep } from '../../learn/addresses';
import type { Progress } from '../../learn/course/progress';

export interface WayOn {
  /** What it will lead through. */
  words: string;
  label: string;
  /** An address, or what opens a lesson. */
  go: string | ((signal: AbortSignal) => Promise<void>);
}

export interface Outlook extends Pick<Progress, 'chapters' | 'rounds' | 'next' | 'streak'> {
  wayOn: WayOn;
}

export const FIRST_WORDS = 'From your first line of code to a game of your own, in about ten minutes a day.';

export function firstOutlook(): Outlook {
  const chapters = OUTLINE.map((chapter, place) => ({
    ...chapter,
    number: place + 1,
    done: 0,
    isKnown: false,
  }));
  const next = { chapter: chapters[0]!, step: chapters[0]!.steps[0]! };
  const wayOn = { words: FIRST_WORDS, label: 'Start', go: addressOfStep(next.step.id) };
  return { chapters, rounds: new Map(), next, streak: 0, wayOn };
}
