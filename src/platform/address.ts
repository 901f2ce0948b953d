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

/** The one place that undoes what chats, mail and trackers do to a link. */
export function parseAddress(hash: string): Address {
  let text = hash.slice(1);
  try {
    if (!text.includes('?')) text = decodeURIComponent(text);
  } catch {
    // A link that was cut short can end half way through an escape.
  }
  const [path = '', ...queries] = text
    .replace(/&(amp;)+/gi, '&')
    .replace(/([.,;:!)\]>*'"’”…/_\s]|%(20|22|29|3E|E2%80%(99|9D|A6))){1,20}$/i, '')
    .split('?');
  const fields = queries.flatMap((query) =>
    (query.includes('=') ? query : query.replace(/%3D/gi, '=').replace(/%26/g, '&')).split('&'),
  );
  const query = fields
    .filter((field) => field && !/^(\w*clid|utm_\w+|igshid|mc_\w+|si|ref)=/i.test(field))
    .map((field) => field.replace(/^[^=]*/, (name) => name.toLowerCase()));
  return { path: path.split('&')[0]!.toLowerCase().replace(/\/$/, '') || '/', query: query.join('&') };
}

export function useAddress(): Address {
  return parseAddress(
    useSyncExternalStore(
      subscribe,
      () => location.hash,
      () => '',
    ),
  );
}

/** Leaves no entry behind, so that Back or a reload does not open a link twice. */
export function replaceAddress(address: string): void {
  location.replace(`#${address}`);
}

/** Without whatever tag this page was reached by. */
export function linkTo(address: string): string {
  return new URL(`${location.pathname}#${address}`, location.href).href;
}
