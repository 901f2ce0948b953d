import { useEffect, useEffectEvent, useState } from 'react';
import { logbook } from '../logbook';

/** The answer to a query, kept up to date as any tab plays. The last answer stays while the next is read. */
export function useLogbook<T>(topic: unknown, query: () => Promise<T>): T | undefined {
  const [latest, setLatest] = useState<{ answer: T }>();
  const ask = useEffectEvent(query);

  useEffect(() => {
    let asked = 0;
    function read(): void {
      const ticket = ++asked;
      void ask().then((answer) => ticket === asked && setLatest({ answer }));
    }
    read();
    const stop = logbook.subscribe(read);
    return () => {
      asked++;
      stop();
    };
  }, [topic]);

  return latest?.answer;
}
