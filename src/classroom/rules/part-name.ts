import { hash } from '../../core/hash';

/** Two hashes, for names among thousands, where one would clash. Stored names depend on its exact values. */
export function wideHash(text: string): string {
  return hash(text).toString(36) + hash(`${text.length}${text}`).toString(36);
}
