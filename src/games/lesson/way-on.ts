// The one way on through the course: whatever is unfinished, then what is due, and then the next step.
import type { Day } from '../../core/days';
import { listed, plural } from '../../core/words';
import { addressOfNext } from '../../learn/addresses';
import { A_DAYS_MINUTES } from '../../learn/course/progress';
import type { Reader } from '../../logbook/reader';
import { beginLesson, readToday, resumeLesson, type Today } from './course';
import { FIRST_WORDS, type Outlook, type WayOn } from './outlook';
import { describeLeft } from './rules/narration';
import { replayLesson } from './rules/record';

function describeWayOn({ progress, unfinished, isReviewed, toReview }: Today): string {
  const { next, returns, minutes } = progress;
  const first = [
    unfinished[0]
      ? `your questions (${describeLeft(replayLesson(unfinished[0].record)!)})`
      : !isReviewed && toReview > 0 && `${plural(toReview, 'question')} to review`,
    returns.length > 0 && `${plural(returns.length, 'exercise')} to try again`,
  ].filter((part) => typeof part === 'string');
  const then = next
    ? `chapter ${next.chapter.number}, ${next.chapter.subject}: “${next.step.title}”`
    : 'a navigator of your own, since the course is done';
  if (first.length > 0) return `First up: ${listed(first)}. Then ${then}.`;
  return `${minutes >= A_DAYS_MINUTES ? 'That is today’s ten minutes done. For more,' : 'Next is'} ${then}.`;
}

export function wayOnFrom(today: Today): WayOn {
  const { progress, unfinished, isReviewed, toReview } = today;
  const way = { words: describeWayOn(today), label: 'Continue' };
  if (unfinished[0]) return { ...way, go: async () => resumeLesson(unfinished) };
  if (!isReviewed && toReview > 0) return { ...way, go: (signal) => beginLesson({}, signal) };
  const go = addressOfNext(progress);
  if (progress.rounds.size > 0) return { ...way, go };
  return {
    words: progress.next?.chapter.number === 1 && toReview === 0 ? FIRST_WORDS : way.words,
    label: 'Start',
    go,
  };
}

export async function readOutlook(reader: Reader, day: Day): Promise<Outlook> {
  const today = await readToday(reader, day);
  return { ...today.progress, wayOn: wayOnFrom(today) };
}
