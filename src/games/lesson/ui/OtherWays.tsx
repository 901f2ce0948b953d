import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { Dialog } from '../../../ui/Dialog';
import { beginLesson, readToday } from '../course';
import { missedIn } from '../rules/choose';
import { StartButton } from './StartButton';
import { TopicPicker } from './TopicPicker';
import { useDaily } from './useDaily';

export default function OtherWays({ onDismiss }: { onDismiss: () => void }): ReactElement | null {
  const today = useDaily(readToday);
  const [isPicking, setPicking] = useState(false);
  if (!today) return null;
  const { progress, isReviewed, toReview } = today;
  const missed = missedIn(progress.schedule).length;
  return (
    <Dialog title="Other ways to learn" onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-1.5">
        <StartButton start={(signal) => beginLesson({ mode: 'placement' }, signal)}>
          Skip what I know
        </StartButton>
        <button type="button" className="button" onClick={() => setPicking(true)}>
          Choose topics
        </button>
        {isReviewed && toReview > 0 && (
          <StartButton start={(signal) => beginLesson({}, signal)}>Review more</StartButton>
        )}
        {missed > 0 && (
          <a href="#/learn?missed" className="button">
            {plural(missed, 'missed question')}
          </a>
        )}
        <a href="#/learn?reference" className="button">
          Reference
        </a>
        <a href="#/code" className="button">
          Scratchpad
        </a>
        <a href="#/navigator" className="button">
          Write a navigator
        </a>
        <a href="#/study" className="button">
          Your own packs
        </a>
      </div>
      {isPicking && <TopicPicker onDismiss={() => setPicking(false)} />}
    </Dialog>
  );
}
