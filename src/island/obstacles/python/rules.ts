import { ANSWER_KEY, type Keyed } from '../../../questions/python/answer-key';
import { ATTEMPTS, type ObstacleKind } from '../../rules/challenge';

/** Asks the first three, one for each attempt. */
export function makePythonObstacle(statements: Keyed[]): string {
  return `p${statements
    .slice(0, ATTEMPTS)
    .map(({ id, isTrue }) => `${id}${isTrue ? 't' : 'f'}`)
    .join('')}`;
}

export const PYTHON = {
  name: 'Python obstacle',
  needsPython: true,
  deal: (random, stage) =>
    makePythonObstacle(
      random.shuffle(ANSWER_KEY.filter(({ difficulty }) => difficulty <= 1 + Math.ceil(stage / 2))),
    ),
  questionsIn: (text) => {
    if (!/^p([1-9]\d{0,3}[tf]){3}$/.test(text)) return undefined;
    return text.match(/\d+[tf]/g)!.map((each) => ({
      id: `statement:${parseInt(each)}`,
      answer: { form: 'true-false', value: each.endsWith('t') },
    }));
  },
} satisfies ObstacleKind;
