import { type RelicName, RELICS } from '../relics/list';
import type { Item } from '../rules/items';
import { BARE_HANDED, WARES_ON_THE_TIDE } from './actions';
import { type Action, dryUntil, type Laws, type Tide } from './run';
import type { Shore } from './shore';

/** What the explorer carries. */
export interface Kit {
  relics: RelicName[];
  wares: Item[];
}

export const NO_KIT: Kit = { relics: [], wares: [] };

function plainLaws(shore: Shore): Laws {
  const lastDry = shore.points.map((_, square) => dryUntil(shore, square));
  return {
    standsUntil: (square) => lastDry[square]!,
    timeToWalk: () => 1,
    timeToOpen: shore.openingTime,
    worth: ({ gold }) => gold,
  };
}

export function tideFor(shore: Shore, { relics, wares }: Kit): Tide {
  // In the list's order, so that it does not matter which relic was chosen first.
  const held = Object.entries(RELICS).filter(([name]) => relics.includes(name as RelicName));
  const gear = [...held, ...wares.map((item) => [item, WARES_ON_THE_TIDE[item]] as const)];
  const actions: [string, Action][] = [
    ...Object.entries(BARE_HANDED),
    ...gear.flatMap(([name, { action }]): [string, Action][] => (action ? [[name, action]] : [])),
  ];
  let bitsGiven = 0;
  return {
    shore,
    laws: gear.reduce((laws, [, { bend }]) => ({ ...laws, ...bend?.(laws, shore) }), plainLaws(shore)),
    actions: actions.map(([name, { label, uses, targets, act }]) => {
      const bits = (2 ** (uses ?? 0) - 1) << bitsGiven;
      bitsGiven += uses ?? 0;
      const found: number[][] = Array(shore.points.length);
      return { name, label, uses, act, bits, targets: (from) => (found[from] ??= targets(from, shore)) };
    }),
    hoardOn: shore.points.map((_, square) => shore.hoards.findIndex(({ at }) => at === square)),
  };
}
