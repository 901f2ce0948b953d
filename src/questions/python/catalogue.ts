import type { Listed } from './exercise';
import listed from './recorded/catalogue.json' with { type: 'json' };

/** Every question of the bank, in course order. */
export const CATALOGUE = listed as Listed[];

export function listingOf(id: string): Listed | undefined {
  return CATALOGUE.find((each) => each.id === id);
}
