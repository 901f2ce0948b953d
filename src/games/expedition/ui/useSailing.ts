import { useState } from 'react';
import { useAnswer } from '../../../ui/useAnswer';
import type { Route } from '../rules/stages';
import { useExpedition } from '../store';

/** Whether the next island is being drawn, and the function that asks for it. */
export function useSailing(): [boolean, (route: Route) => void] {
  const [order, setOrder] = useState<{ route: Route } | null>(null);
  const landed = useAnswer(order, async () => {
    await useExpedition.getState().sail(order!.route);
    return true;
  });
  return [order !== null && !landed, (route) => setOrder({ route })];
}
