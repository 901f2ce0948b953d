import { sum } from '../../core/lists';
import { STATEMENTS } from './bank';
import { type Topic, TOPICS } from './statement';

export interface Accuracy {
  topic: Topic;
  right: number;
  asked: number;
}

/** Takes how often each statement was answered rightly, and wrongly. */
export function accuracyByTopic(timesAnswered: (id: number, right: boolean) => number): Accuracy[] {
  return TOPICS.map((topic) => {
    const ids = STATEMENTS.filter((statement) => statement.topic === topic).map(({ id }) => id);
    const times = (right: boolean): number => sum(ids.map((id) => timesAnswered(id, right)));
    return { topic, right: times(true), asked: times(true) + times(false) };
  });
}
