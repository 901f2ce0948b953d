import { useState } from 'react';

/** Whether this value has changed since the component was first drawn: what was so before a reload is not news. */
export function useFresh(value: unknown): boolean {
  const [first] = useState(value);
  return value !== first;
}
