import { isProblem, isRefusal, type Problem } from '../../../core/result';
import { plainTyping } from '../../../core/typing';
import { describeDropRefusal } from './drop-refusal';
import {
  DEFAULT_SETUP,
  type Drop,
  dropPiece,
  LARGEST_SETUP,
  type Position,
  type Setup,
  SMALLEST_SETUP,
  startPosition,
} from './position';

const LONGEST_LINK = 500;

/** Two digits: the column, then the size. */
export function makeDrop({ column, size }: Drop): string {
  return `${column}${size}`;
}

export function parseDrop(text: string): Drop | undefined {
  return /^\d\d$/.test(text) ? { column: Number(text[0]), size: Number(text[1]) } : undefined;
}

/** Every position from the empty board on. */
export function playThrough(setup: Setup, moves: string[]): Position[] | Problem {
  const positions = [startPosition(setup)];
  for (const [index, text] of moves.entries()) {
    const drop = parseDrop(text);
    const next = drop && dropPiece(positions.at(-1)!, drop);
    if (!next || isRefusal(next)) {
      const why = next ? describeDropRefusal(next) : 'A move is two digits: the column, then the size.';
      return { problem: `Move ${index + 1} (${text.slice(0, 12)}) cannot be played. ${why}` };
    }
    positions.push(next);
  }
  return positions;
}

export interface SharedGame {
  setup: Setup;
  moves: string[];
}

export function makeLinkQuery({ setup, moves }: SharedGame): string {
  return `board=${setup.board}&pieces=${setup.pieces}&moves=${moves.join('-')}`;
}

export function parseLinkQuery(query: string): SharedGame | Problem {
  if (query.length > LONGEST_LINK) return { problem: `It is longer than ${LONGEST_LINK} characters.` };
  const fields = new URLSearchParams(query.toLowerCase());
  const setup = { ...DEFAULT_SETUP };
  for (const name of ['board', 'pieces'] as const) {
    const text = fields.get(name)?.trim();
    if (text === undefined) return { problem: `It has no “${name}”, so it may have been cut short.` };
    setup[name] = Number(text);
    if (!/^\d+$/.test(text) || setup[name] < SMALLEST_SETUP || setup[name] > LARGEST_SETUP) {
      return { problem: `“${name}” must be a whole number from ${SMALLEST_SETUP} to ${LARGEST_SETUP}.` };
    }
  }
  const listed = fields.get('moves')?.trim() ?? '';
  const moves = listed === '' ? [] : listed.split(/\s*-\s*|\s+/);
  const positions = playThrough(setup, moves);
  return isProblem(positions) ? positions : { setup, moves };
}

export type Command = { kind: 'drop'; drop: Drop } | { kind: 'help' | 'quit' };

export const COMMANDS = ['drop', 'help', 'quit'];

export function parseCommand(typed: string): Command | Problem {
  const [word, ...rest] = plainTyping(typed).trim().split(/\s+/);
  if ((word === 'help' || word === 'quit') && rest.length === 0) return { kind: word };
  if (word !== 'drop' || rest.length > 2) {
    return { problem: 'Unknown command. Type “drop {column} {size}”, “help” or “quit”.' };
  }
  const [column = '', size = ''] = rest;
  for (const [name, text] of Object.entries({ column, size })) {
    if (!/^[+-]?\d+$/.test(text)) return { problem: `The ${name} must be a whole number, as in “drop 3 4”.` };
  }
  return { kind: 'drop', drop: { column: Number(column), size: Number(size) } };
}

export function makeCommand({ column, size }: Drop): string {
  return `drop ${column} ${size}`;
}
