// The chapters, each fetched when it is needed.
import OUTLINE from 'virtual:outline';
import type { Chapter } from './course/chapter';
import { placeOfChapterWith } from './course/outline';
import { type SetStep, setStep } from './course/setting';

const FILES = import.meta.glob<{ default: Chapter }>('/content/chapters/*.toml');

/** Null if there is no such step. */
export async function fetchStep(id: string, round: number): Promise<SetStep | null> {
  const number = placeOfChapterWith(OUTLINE, id);
  if (number < 0) return null;
  const [{ default: chapter }, progress] = await Promise.all([
    Object.values(FILES)[number]!(),
    round > 0 && import('./standing').then(({ readProgress }) => readProgress()),
  ]);
  return setStep(chapter, OUTLINE[number]!, id, (progress && progress.rounds.get(id)?.slice(0, round)) || []);
}
