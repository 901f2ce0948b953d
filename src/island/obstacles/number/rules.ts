import type { ObstacleKind } from '../../rules/challenge';

const HIGHEST = 5;

export const NUMBER = {
  name: 'number obstacle',
  needsPython: false,
  deal: (random) => `n${random.int(1, HIGHEST)}`,
  questionsIn: (text) => {
    if (!/^n[1-5]$/.test(text)) return undefined;
    const value = Number(text[1]);
    const wording = {
      prompt: `Guess from 1 to ${HIGHEST}`,
      solution: `The number was ${value}.`,
      explanation: 'Guessing 3 and then following “higher” or “lower” always finds it.',
    };
    return [{ id: `dealt:${text}`, answer: { form: 'guess', value, highest: HIGHEST }, wording }];
  },
} satisfies ObstacleKind;
