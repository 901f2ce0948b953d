import type { ObstacleKind } from '../../rules/challenge';

const SIGNS = { '+': '+', '-': '−', '*': '×' };

export const ARITHMETIC = {
  name: 'arithmetic obstacle',
  needsPython: false,
  deal: (random) => {
    const operator = random.pick(['+', '-', '*']);
    const [from, to] = operator === '*' ? [2, 10] : [1, 20];
    const pair = [random.int(from, to), random.int(from, to)];
    // The larger comes first, because a phone's number pad has no minus sign.
    return `a${Math.max(...pair)}${operator}${Math.min(...pair)}`;
  },
  questionsIn: (text) => {
    const parts = /^a([1-9]\d?)([-+*])([1-9]\d?)$/.exec(text);
    if (!parts) return undefined;
    const [left, operator, right] = [Number(parts[1]), parts[2] as keyof typeof SIGNS, Number(parts[3])];
    const value = { '+': left + right, '-': left - right, '*': left * right }[operator];
    const written = `${left} ${SIGNS[operator]} ${right}`;
    const wording = { prompt: `What is ${written}?`, solution: `${written} is ${value}.`, explanation: '' };
    return [{ id: `dealt:${text}`, answer: { form: 'number', value }, wording }];
  },
} satisfies ObstacleKind;
