import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { Button, LinkButton } from '../../../ui/Button';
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
        <Button onClick={() => setPicking(true)}>Choose topics</Button>
        {isReviewed && toReview > 0 && (
          <StartButton start={(signal) => beginLesson({}, signal)}>Review more</StartButton>
        )}
        {missed > 0 && <LinkButton to="/learn?missed">{plural(missed, 'missed question')}</LinkButton>}
        <LinkButton to="/learn?reference">Reference</LinkButton>
        <LinkButton to="/code">Scratchpad</LinkButton>
        <LinkButton to="/navigator">Write a navigator</LinkButton>
        <LinkButton to="/study">Your own packs</LinkButton>
      </div>
      {isPicking && <TopicPicker onDismiss={() => setPicking(false)} />}
    </Dialog>
  );
}
