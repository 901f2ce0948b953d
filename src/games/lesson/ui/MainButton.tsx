import type { ReactElement } from 'react';
import { listed, plural } from '../../../core/words';
import { A_DAYS_MINUTES } from '../../../learn/course/progress';
import { addressOfNext } from '../../../learn/standing';
import { beginLesson, resumeLesson, type Today } from '../course';
import { describeLeft } from '../rules/narration';
import { replayLesson } from '../rules/record';
import { StartButton } from './StartButton';

/** What the main button will lead through. */
export function describeWayOn({ progress, unfinished, isReviewed, toReview }: Today): string {
  const { next, returns, rounds, minutes } = progress;
  if (rounds.size === 0 && next?.chapter.number === 1 && toReview === 0 && !unfinished[0])
    return 'From your first line of code to a game of your own, in about ten minutes a day.';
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

/** The one way on: whatever is unfinished, then what is due, and then the next step. */
export function MainButton({ today, className }: { today: Today; className: string }): ReactElement {
  const { progress, unfinished, isReviewed, toReview } = today;
  const style = `button-primary ${className}`;
  if (unfinished[0])
    return (
      <button type="button" className={`button ${style}`} onClick={() => resumeLesson(unfinished)}>
        Continue
      </button>
    );
  if (!isReviewed && toReview > 0)
    return (
      <StartButton start={(signal) => beginLesson({}, signal)} className={style}>
        Continue
      </StartButton>
    );
  return (
    <a href={`#${addressOfNext(progress)}`} className={`button ${style}`}>
      {progress.rounds.size === 0 ? 'Start' : 'Continue'}
    </a>
  );
}
