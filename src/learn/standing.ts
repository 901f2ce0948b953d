// A learner's progress, as their logbook has it, and the addresses that lead on.
import OUTLINE from 'virtual:outline';
import { type Day, localDay } from '../core/days';
import { listDocuments } from '../logbook/documents';
import { Reader } from '../logbook/reader';
import { isPythonAtHand } from '../python/download';
import { readPythonSchedule } from '../questions/scheduling';
import { type Progress, progressOf } from './course/progress';
import { EXERCISES } from './programs/program';

/** Review never waits for Python to download, so an exercise comes back only on a device that has it. */
export async function readProgress(
  reader = new Reader(),
  today: Day = localDay(new Date()),
): Promise<Progress> {
  const [exercises, schedule] = await Promise.all([
    listDocuments(reader, EXERCISES),
    readPythonSchedule(reader, today),
  ]);
  const progress = progressOf(OUTLINE, exercises, schedule);
  return progress.returns.length === 0 || (await isPythonAtHand()) ? progress : { ...progress, returns: [] };
}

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
