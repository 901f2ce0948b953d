import { type ReactElement, useState } from 'react';
import { remember, useRemembered } from '../../../platform/tab-memory';
import { TOPIC_NAMES, TOPICS } from '../../../questions/python/exercise';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { TODAYS_COUNT } from '../rules/choose';
import { MOST_QUESTIONS } from '../rules/record';
import { StartButton } from './StartButton';

export function TopicPicker({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const ticked = useRemembered('topics').split(' ');
  const topics = TOPICS.filter((topic) => ticked.includes(topic));
  const [count, setCount] = useState(TODAYS_COUNT);
  return (
    <Dialog title="Choose topics" onDismiss={onDismiss}>
      <div role="group" aria-label="Topics" className="mb-2 flex flex-wrap gap-1">
        {TOPICS.map((topic) => (
          <label key={topic} className="button relative flex-auto px-2 text-sm">
            <input
              type="checkbox"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={topics.includes(topic)}
              onChange={() =>
                remember(
                  'topics',
                  TOPICS.filter((each) => topics.includes(each) !== (each === topic)).join(' '),
                )
              }
            />
            {topics.includes(topic) && <span aria-hidden="true">✓</span>}
            {TOPIC_NAMES[topic]}
          </label>
        ))}
      </div>
      <Choice
        legend="Questions"
        options={[5, TODAYS_COUNT, MOST_QUESTIONS]}
        value={count}
        onChange={setCount}
      />
      <StartButton
        request={{ mode: 'topics', topics, count }}
        disabled={topics.length === 0}
        className="button-primary mt-3 w-full"
      >
        {topics.length === 0 ? 'Choose a topic first' : `Start ${count} questions`}
      </StartButton>
    </Dialog>
  );
}
