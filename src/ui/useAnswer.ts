import { useEffect, useEffectEvent, useState } from 'react';

/**
 * The answer to a slow question, which is asked again whenever `topic` changes and not at all while that is null.
 * Undefined until it arrives; a failure is thrown to the error boundary.
 */
export function useAnswer<T>(topic: unknown, ask: (signal: AbortSignal) => Promise<T>): T | undefined {
  const [settled, setSettled] = useState<{ topic: unknown; answer?: T; error?: unknown }>();
  const askLatest = useEffectEvent(ask);

  useEffect(() => {
    if (topic === null) return undefined;
    const cancel = new AbortController();
    askLatest(cancel.signal).then(
      (answer) => cancel.signal.aborted || setSettled({ topic, answer }),
      (error: unknown) => cancel.signal.aborted || setSettled({ topic, error }),
    );
    return () => cancel.abort();
  }, [topic]);

  if (!settled || settled.topic !== topic) return undefined;
  if (settled.error) throw settled.error;
  return settled.answer;
}
