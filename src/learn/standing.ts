// A learner's progress, as their logbook has it.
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
