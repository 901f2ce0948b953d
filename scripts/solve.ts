// Proves Mug Drop set-ups from the empty board.
import { parseArgs } from 'node:util';
import { range } from '../src/core/lists';
import { Solver } from '../src/games/mug-drop/engine/solver';
import { Table } from '../src/games/mug-drop/engine/table';
import { optionsIn } from '../src/games/mug-drop/engine/verdict';
import {
  LARGEST_SETUP,
  type Result,
  type Setup,
  SMALLEST_SETUP,
  startPosition,
} from '../src/games/mug-drop/rules/position';

const USAGE = `Usage: npm run solve -- [--pieces 4-9] [--board 4-9] [--memory MB]
Each takes one number, and the first two a range too. By default: --pieces 4-7 --board 4-9 --memory 256`;

function quit(message: string, code: number): never {
  (code === 0 ? console.log : console.error)(message);
  process.exit(code);
}

function parseRange(name: string, text: string): number[] {
  const [, from = '0', to = from] = /^(\d)(?:-(\d))?$/.exec(text.trim()) ?? [];
  if (+from < SMALLEST_SETUP || +to > LARGEST_SETUP || +to < +from)
    quit(`--${name} cannot be “${text}”.\n${USAGE}`, 2);
  return range(+from, +to);
}

function readOptions(): { pieces: number[]; boards: number[]; tableBits: number } {
  try {
    const { values } = parseArgs({
      options: {
        pieces: { type: 'string', default: '4-7' },
        board: { type: 'string', default: '4-9' },
        memory: { type: 'string', default: '256' },
        help: { type: 'boolean' },
      },
    });
    if (values.help) quit(USAGE, 0);
    if (!(+values.memory >= 1 && +values.memory <= 4096)) quit('--memory must be from 1 to 4096.', 2);
    const tableBits = 17 + Math.floor(Math.log2(+values.memory));
    return {
      pieces: parseRange('pieces', values.pieces),
      boards: parseRange('board', values.board),
      tableBits,
    };
  } catch (error) {
    return quit(`${(error as Error).message}\n${USAGE}`, 2);
  }
}

function solve(setup: Setup, solver: Solver, progress: (text: string) => void): Result {
  const start = startPosition(setup);
  const openings = optionsIn(start).filter(({ drop }) => drop.column <= Math.ceil(setup.board / 2));
  for (const [index, { after }] of openings.entries()) {
    progress(`can Cups win? opening ${index + 1} of ${openings.length}`);
    if (solver.forcesWin(after, 'cups')) return 'cups';
  }
  progress('can Mugs win?');
  return solver.forcesWin(start, 'mugs') ? 'mugs' : 'draw';
}

const options = readOptions();
const clearLine = process.stderr.isTTY ? '\r\x1B[K' : '';
for (const pieces of options.pieces) {
  for (const board of options.boards) {
    const name = `${pieces} pieces on ${board}×${board}`;
    const solver = new Solver(new Table(options.tableBits));
    const began = performance.now();
    const result = solve({ board, pieces }, solver, (text) => {
      if (performance.now() - began > 1000)
        process.stderr.write(`${clearLine}${name}: ${text}${clearLine ? '' : '\n'}`);
    });
    const seconds = ((performance.now() - began) / 1000).toFixed(2);
    process.stderr.write(clearLine);
    console.log(
      `${name}: ${result === 'draw' ? 'draw' : `${result} win`}, ${solver.positions.toLocaleString('en')} positions, ${seconds} s`,
    );
  }
}
