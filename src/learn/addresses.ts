import type { Progress } from './course/progress';

export function addressOfStep(id: string, round = 0): string {
  return `/learn?step=${id}${round ? `&again=${round}` : ''}`;
}

export function addressOfChapter(id: string): string {
  return `/learn?chapter=${id}`;
}

/** An exercise that has come back, or else the next step. */
export function addressOfNext({ returns: [again], next }: Progress): string {
  return again ? addressOfStep(again.step, again.round) : next ? addressOfStep(next.step.id) : '/navigator';
}
