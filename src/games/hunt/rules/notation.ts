// The text that saves and links are made of; docs/formats.md describes it. Its meaning must never change.
import type { Move } from '../../../island/rules/game';
import { DIRECTIONS, parseSquare, type Point, squareName, START } from '../../../island/rules/grid';
import { huntObstacle, type Island } from '../../../island/rules/island';
import type { ArithmeticQuestion, HuntQuestion, Question } from './questions';

export function makeQuestion(question: Question): string {
  switch (question.kind) {
    case 'trial':
      throw new Error('A trial is written down by whoever set it.');
    case 'number':
      return `n${question.secret}`;
    case 'arithmetic':
      return `a${question.left}${question.operator}${question.right}`;
    case 'python':
      return `p${question.statements.map(({ id, isTrue }) => `${id}${isTrue ? 't' : 'f'}`).join('')}`;
    case 'guardian': {
      const { asks, factor, x, offset } = question;
      return `${asks === 'x' ? 'x' : 'g'}${factor}*${x}${offset < 0 ? '' : '+'}${offset}`;
    }
  }
}

export function parseQuestion(text: string): HuntQuestion | undefined {
  if (/^n[1-5]$/.test(text)) return { kind: 'number', secret: Number(text[1]) };

  const sum = /^a([1-9]\d?)([-+*])([1-9]\d?)$/.exec(text);
  if (sum) {
    const operator = sum[2] as ArithmeticQuestion['operator'];
    return { kind: 'arithmetic', left: Number(sum[1]), operator, right: Number(sum[3]) };
  }

  if (/^p([1-9]\d{0,3}[tf]){3}$/.test(text)) {
    const statements = text
      .match(/\d+[tf]/g)!
      .map((each) => ({ id: parseInt(each), isTrue: each.endsWith('t') }));
    return { kind: 'python', statements };
  }

  const riddle = /^([gx])([1-9]\d?)\*([1-9]\d?)([-+][1-9]\d?)$/.exec(text);
  if (!riddle) return undefined;
  const asks = riddle[1] === 'x' ? 'x' : 'total';
  return {
    kind: 'guardian',
    asks,
    factor: Number(riddle[2]),
    x: Number(riddle[3]),
    offset: Number(riddle[4]),
  };
}

export function makeIsland({ size, turns, treasure, guardian, obstacles }: Island): string {
  const placed = [{ at: treasure, question: guardian }, ...obstacles];
  return [
    size,
    turns,
    ...placed.map(({ at, question }) => squareName(at, size) + makeQuestion(question)),
  ].join(' ');
}

export function parseIsland(text: string): Island | undefined {
  const parts = /^([579]) ([1-9]\d?) (.+)$/.exec(text);
  if (!parts) return undefined;
  const size = Number(parts[1]);

  const taken = new Set([squareName(START, size)]);
  const placed: { at: Point; question: Question }[] = [];
  for (const item of parts[3]!.split(' ')) {
    const name = item.slice(0, 2);
    const at = parseSquare(name, size);
    const question = parseQuestion(item.slice(2));
    if (!at || !question || taken.has(name)) return undefined;
    taken.add(name);
    placed.push({ at, question });
  }

  const [hoard, ...rest] = placed;
  if (hoard?.question.kind !== 'guardian' || rest.some(({ question }) => question.kind === 'guardian'))
    return undefined;
  const obstacles = rest.map(({ at, question }) => huntObstacle(at, question));
  return {
    size,
    terrain: [],
    turns: Number(parts[2]),
    treasure: hoard.at,
    guardian: hoard.question,
    obstacles,
  };
}

const FIXED_MOVES = new Map<string, Move>([
  ...DIRECTIONS.map((direction): [string, Move] => [direction, { kind: 'step', direction }]),
  ['T', { kind: 'answer', attempt: true }],
  ['F', { kind: 'answer', attempt: false }],
  ['?', { kind: 'answer', attempt: null }],
  ['H', { kind: 'hint' }],
  ['Q', { kind: 'give-up' }],
]);

export function makeMove(move: Move): string {
  switch (move.kind) {
    case 'step':
      return move.direction;
    case 'answer':
      if (typeof move.attempt === 'boolean') return move.attempt ? 'T' : 'F';
      return String(move.attempt ?? '?');
    case 'hint':
      return 'H';
    case 'give-up':
      return 'Q';
  }
}

export function parseMove(text: string): Move | undefined {
  return /^-?\d{1,6}$/.test(text) ? { kind: 'answer', attempt: Number(text) } : FIXED_MOVES.get(text);
}
