import type { Day } from '../../../core/days';
import type { Gear } from '../tide/run';

export interface Relic extends Gear {
  title: string;
  /** The whole of its rule, in a sentence. */
  effect: string;
  /** Of one that came later: the first Voyage of the week that may offer it. */
  firstWeek?: Day;
  /** Outlined shapes, back to front, about (0,0) in a square of 100. */
  drawing: { path: string; fill?: 'wood' | 'gold' | 'bone' | 'accent' | 'leaf' }[];
}
