import type { Remote } from 'comlink';
import type { Problem } from '../core/result';
import { inBackground } from '../platform/background';
import { readFileText } from '../platform/files';
import { LARGEST_FILE_MB } from './reading/limits';
import type { readQuestions } from './reading/read';
import type { readRegister } from './reading/register/read';
import type { readText } from './reading/text';

interface Reader {
  readQuestions: typeof readQuestions;
  readRegister: typeof readRegister;
  readText: typeof readText;
}

const askReader = inBackground<Reader>(
  () => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
);

const LONGEST_READ_MS = 20_000;

const TOO_LARGE: Problem = {
  problem: `It is larger than ${LARGEST_FILE_MB} MB. Split it up, or save it without its pictures.`,
};

/** So that the first paste does not wait for the reader to be fetched. */
export function startReader(): void {
  askReader(async (reader) => reader.readQuestions('')).catch(() => undefined);
}

/** How a zip begins, and an older Office file. */
const IS_PACKED = /^PK(?!\s)\p{Cc}|^ÐÏ/u;

/** Bytes or text, going by what is in the file and not by its name. */
export async function contentsOf(file: File): Promise<string | Uint8Array | Problem> {
  if (file.size > LARGEST_FILE_MB * 1_000_000) return TOO_LARGE;
  try {
    const start = await file.slice(0, 4).arrayBuffer();
    return IS_PACKED.test(String.fromCharCode(...new Uint8Array(start)))
      ? new Uint8Array(await file.arrayBuffer())
      : await readFileText(file);
  } catch {
    return {
      problem: 'The file could not be read. If it is open in another program, close it and try again.',
    };
  }
}

/** Does some reading of this source in the worker, unless it is too large or takes too long. */
export async function readInBackground<T>(
  source: string | Uint8Array,
  signal: AbortSignal,
  read: (reader: Remote<Reader>) => Promise<T>,
): Promise<T | Problem> {
  if (source.length > LARGEST_FILE_MB * 1_000_000) return TOO_LARGE;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), LONGEST_READ_MS);
  // Stopping ends the worker, which costs more than letting it finish something small.
  if (source.length > 100_000) signal.addEventListener('abort', () => stop.abort());
  return askReader(read, stop.signal)
    .catch(() => ({
      problem: stop.signal.aborted
        ? 'It took too long to read. Try a part of it.'
        : 'It could not be read. If you are offline, reload once you are connected.',
    }))
    .finally(() => clearTimeout(timer));
}
