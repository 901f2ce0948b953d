import { useEffect, useEffectEvent, useState } from 'react';
import { logbook } from '../logbook';
import { Reader } from '../reader';
import { touches } from '../rules/topics';

/**
 * The answer to a query, which is run again when `subject` changes or any tab changes what it read.
 * The last answer stays while the next is read.
 */
export function useLogbook<T>(subject: unknown, query: (reader: Reader) => Promise<T>): T | undefined {
  const [latest, setLatest] = useState<{ answer: T }>();
  const ask = useEffectEvent(query);

  useEffect(() => {
    let current: Reader | undefined;
    function read(): void {
      const reader = (current = new Reader());
      void ask(reader).then((answer) => reader === current && setLatest({ answer }));
    }
    read();
    const stop = logbook.subscribe((change) => touches(change, current!.topics) && read());
    return () => {
      current = undefined;
      stop();
    };
  }, [subject]);

  return latest?.answer;
}
