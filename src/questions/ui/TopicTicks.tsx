import type { ReactElement } from 'react';
import { type Topic, TOPIC_NAMES, TOPICS } from '../python/exercise';

interface Props {
  topics: Topic[];
  onChange: (topics: Topic[]) => void;
}

export function TopicTicks({ topics, onChange }: Props): ReactElement {
  return (
    <div role="group" aria-label="Topics" className="mb-2 flex flex-wrap gap-1">
      {TOPICS.map((topic) => (
        <label key={topic} className="button relative flex-auto px-2 text-sm">
          <input
            type="checkbox"
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={topics.includes(topic)}
            onChange={() => onChange(TOPICS.filter((each) => topics.includes(each) !== (each === topic)))}
          />
          <span aria-hidden="true" className={topics.includes(topic) ? '' : 'invisible'}>
            ✓
          </span>
          {TOPIC_NAMES[topic]}
        </label>
      ))}
    </div>
  );
}
