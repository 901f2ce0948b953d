import { statementById } from './bank';
import type { PythonHistory } from './choose';
import { type Topic, TOPICS } from './statement';

export interface Accuracy {
  topic: Topic;
  right: number;
  asked: number;
}

export function accuracyByTopic(history: PythonHistory): Accuracy[] {
  const answers = history.flat();
  return TOPICS.map((topic) => {
    const asked = answers.filter((id) => statementById(Math.abs(id))?.topic === topic);
    return { topic, asked: asked.length, right: asked.filter((id) => id > 0).length };
  });
}
