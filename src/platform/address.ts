import { useSyncExternalStore } from 'react';

export interface Address {
  path: string;
  /** What follows the question mark. */
  query: string;
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function useAddress(): Address {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [path = '', ...query] = hash.slice(1).split('?');
  return { path: path.toLowerCase().replace(/\/$/, '') || '/', query: query.join('?') };
}

/** Leaves no entry behind, so that Back or a reload does not open a link twice. */
export function replaceAddress(address: string): void {
  location.replace(`#${address}`);
}

export function linkTo(address: string): string {
  return new URL(`#${address}`, location.href).href;
}
