import { useEffect, useEffectEvent } from 'react';

/** Acts after a wait, which starts again whenever `subject` changes. With no wait, it never does. */
export function useTimeout(subject: unknown, ms: number | false, act: () => unknown): void {
  const actNow = useEffectEvent(act);
  useEffect(() => {
    const timer = ms === false ? undefined : setTimeout(() => actNow(), ms);
    return () => clearTimeout(timer);
  }, [subject, ms]);
}
