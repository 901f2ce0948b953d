import { useEffect, useState } from 'react';
import { useAnswer } from '../../../ui/useAnswer';
import type { Route } from '../rules/stages';
import { drawAhead, sailOn } from '../sailing';
import { useExpedition } from '../store';

/** Whether the next island is being drawn, and the function that asks for it. */
export function useSailing(sail: (signal: AbortSignal) => Promise<void>): [boolean, () => void] {
  const [order, setOrder] = useState<object | null>(null);
  useAnswer(order, async (signal) => {
    await sail(signal);
    setOrder(null);
  });
  return [order !== null, () => setOrder({})];
}

/** The same for a voyage's next island, which is drawn meanwhile for whatever is carried. */
export function useSailingOn(route: Route): [boolean, () => void] {
  const voyage = useExpedition(({ game }) => game);
  const [sailing, sail] = useSailing((signal) => sailOn(route, signal));
  useEffect(() => {
    if (voyage && !sailing) drawAhead(voyage, route);
  }, [voyage, route, sailing]);
  return [sailing, sail];
}
