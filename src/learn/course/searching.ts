import type { Entry } from './outline';

/** Those that have every word. Any that is named by them comes first. */
export function entriesMatching<T extends Entry>(entries: T[], query: string): T[] {
  const words = query
    .toLowerCase()
    .replace(/\.?(\w+)\(\)?/g, '$1')
    .split(/\s+/)
    .filter(Boolean);
  const has = (...texts: string[]): boolean =>
    words.every((word) => texts.join(' ').toLowerCase().includes(word));
  const distance = ({ term, teaches }: Entry): number =>
    has(term) ? term.length : has(term, ...teaches) ? 100 : 200;
  const found = entries.filter(({ term, teaches, code, means }) => has(term, code, means, ...teaches));
  return words.length > 0 ? found.toSorted((a, b) => distance(a) - distance(b)) : found;
}
