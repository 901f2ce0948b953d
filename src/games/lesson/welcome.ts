// What a pupil's link leads to. Only a test, or work with tasks, fetches the code for homework.
import { unpackWork } from '../../classroom/rules/link';
import { isProblem, type Problem } from '../../core/result';
import { askAll } from '../../questions/asking';
import { type Earlier, enterIsland } from './attempts';

export interface Welcome {
  /** Once the logbook is theirs. It goes to the work, unless there is something to ask first. */
  enter: (name: string, signal: AbortSignal) => Promise<Earlier | undefined>;
}

export async function welcomeTo(packed: string): Promise<Welcome | Problem> {
  const work = await unpackWork(packed, 'pupil');
  if (isProblem(work)) return work;
  if ('items' in work) {
    const questions = await askAll(work.items);
    if (isProblem(questions)) return questions;
    if (!work.tasks?.length) return { enter: (name, signal) => enterIsland(work, questions, name, signal) };
  }
  const { enterHomework } = await import('./homework');
  return { enter: (name, signal) => enterHomework(work, name, signal) };
}
