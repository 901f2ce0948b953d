import { sum } from '../../core/lists';
import { bankOf, nameInBank } from '../rules/question';
import { CATALOGUE } from './catalogue';
import { type Topic, TOPICS } from './exercise';

export interface Accuracy {
  topic: Topic;
  right: number;
  asked: number;
}

/** Of the topics that have statements. It takes how often each was answered rightly, and wrongly. */
export function accuracyByTopic(timesAnswered: (id: number, right: boolean) => number): Accuracy[] {
  return TOPICS.flatMap((topic) => {
    const statements = CATALOGUE.filter((each) => each.topic === topic && bankOf(each.id) === 'statement');
    const times = (right: boolean): number =>
      sum(statements.map(({ id }) => timesAnswered(Number(nameInBank(id)), right)));
    return statements.length > 0 ? [{ topic, right: times(true), asked: times(true) + times(false) }] : [];
  });
}
