import { type Remote, wrap } from 'comlink';
import { LONGEST_FETCH_MS, withinTime } from './timing';

export type Ask<Api> = <T>(question: (api: Remote<Api>) => Promise<T>, signal?: AbortSignal) => Promise<T>;

/**
 * Puts questions, one at a time, to a worker that starts when first needed.
 * A busy worker cannot hear a message, so cancelling ends it and the next question starts another.
 */
export function inBackground<Api>(start: () => Worker): Ask<Api> {
  let running: { worker: Worker; api: Remote<Api>; started: Promise<unknown> } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function askNow<T>(question: (api: Remote<Api>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (!running) {
      const worker = start();
      const api = wrap<Api>(worker);
      // Any property will do, to learn that its script has arrived.
      running = {
        worker,
        api,
        started: withinTime(Promise.resolve(Reflect.get(api, 'started')), LONGEST_FETCH_MS),
      };
    }
    const { worker, api, started } = running;
    const settled = new AbortController();
    const interrupted = new Promise<never>((_, reject) => {
      const stop = (): void => {
        worker.terminate();
        running = undefined;
        reject(new Error('The background task stopped.'));
      };
      started.catch(() => settled.signal.aborted || stop());
      signal?.addEventListener('abort', stop, { signal: settled.signal });
      worker.addEventListener('error', stop, { signal: settled.signal });
    });
    return Promise.race([started.then(() => question(api)), interrupted]).finally(() => settled.abort());
  }

  return (question, signal) => {
    const answer = queue.then(() => askNow(question, signal));
    queue = answer.catch(() => undefined);
    return answer;
  };
}
