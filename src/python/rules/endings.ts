// Why a run ended early, in words.
import { grouped, quoted } from '../../core/words';
import type { Ending, Halt, PythonError } from './job';
import { recognise } from './mistakes/list';
import { MOST_LINES } from './sitting';

export interface Trouble {
  line?: number;
  meaning: string;
  advice: string;
  /** Python's own message. */
  whole?: string;
}

const LOOP_ADVICE = 'Check that each loop’s condition can become false.';

const HALTS: Record<Halt, [meaning: string, advice: string]> = {
  endless: ['It seemed never to end, so it was stopped.', LOOP_ADVICE],
  slow: [
    'It took too long, so it was stopped.',
    'Look for a huge number or range, or a loop that never ends.',
  ],
  flood: [
    `It printed too much, so it was stopped. There is room for ${grouped(MOST_LINES)} short lines.`,
    'Print less, or look for a loop that never ends.',
  ],
  deep: ['Its calls went too deep, so it was stopped.', 'Look for a function that keeps calling itself.'],
  forbidden: [
    'It tried to reach outside Python, which no program here can do.',
    'To do that, save it as a file and run it in Python on a computer.',
  ],
  crashed: [
    'Python itself failed.',
    'Run it again. If this device is short of memory, close some other tabs.',
  ],
  offline: ['Python’s files could not be fetched.', 'Reload the page. Your code is kept.'],
  stopped: ['Stopped.', ''],
};

function explain(error: PythonError, code: string): [meaning: string, advice: string] {
  const { name, message } = error;
  if (name === 'IslandError') return [message, ''];
  const known = recognise(error, code);
  if (known) return [known.meaning, known.advice];
  return [
    `The program raised \`${name}\`.`,
    message
      ? `Python says: ${quoted(message.replaceAll('`', '’'), 200)}`
      : 'Check what each value holds when it gets here.',
  ];
}

export function troubleIn(ending: Ending | undefined, code: string): Trouble | undefined {
  if (ending?.kind === 'halted') {
    const [meaning, advice] = HALTS[ending.cause];
    return { line: ending.line ?? undefined, meaning, advice };
  }
  if (ending?.kind !== 'raised') return undefined;
  const { line, whole } = ending.error;
  const [meaning, advice] = explain(ending.error, code);
  return {
    line: line ?? undefined,
    meaning,
    advice,
    whole: ending.error.name === 'IslandError' ? undefined : whole,
  };
}
