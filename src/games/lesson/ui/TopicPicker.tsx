import { type ReactElement, useState } from 'react';
import { remember, useRemembered } from '../../../platform/tab-memory';
import { TOPICS } from '../../../questions/python/exercise';
import { TopicTicks } from '../../../questions/ui/TopicTicks';
import { LinkButton } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { beginLesson } from '../course';
import { MOST_CHOSEN, USUAL_COUNT } from '../rules/choose';
import { StartButton } from './StartButton';

export function TopicPicker({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const ticked = useRemembered('topics').split(' ');
  const topics = TOPICS.filter((topic) => ticked.includes(topic));
  const [count, setCount] = useState(USUAL_COUNT);
  return (
    <Dialog title="Choose topics" onDismiss={onDismiss}>
      <TopicTicks topics={topics} onChange={(chosen) => remember('topics', chosen.join(' '))} />
      <Choice legend="Questions" options={[5, USUAL_COUNT, MOST_CHOSEN]} value={count} onChange={setCount} />
      <StartButton
        start={(signal) => beginLesson({ mode: 'topics', topics, count }, signal)}
        disabled={topics.length === 0}
        primary
        className="mt-3 w-full"
      >
        {topics.length === 0 ? 'Choose a topic first' : `Start ${count} questions`}
      </StartButton>
      {topics.length === 1 && (
        <LinkButton to={`/learn?topic=${topics[0]}`} className="mt-1.5 w-full">
          Read its questions
        </LinkButton>
      )}
    </Dialog>
  );
}
