export const ITEMS = ['rations', 'spyglass', 'compass', 'key'] as const;
export type Item = (typeof ITEMS)[number];

export const RATION_TURNS = 3;
export const SPYGLASS_REACH = 3;

/** Prices are in turns saved. Rations cost more than they give, or buying them would be free score. */
export const WARES: Record<Item, { name: string; price: number; effect: string }> = {
  rations: { name: 'rations', price: 4, effect: `${RATION_TURNS} more turns; eaten for you if you run out` },
  spyglass: {
    name: 'spyglass',
    price: 2,
    effect: `Lifts the fog ${SPYGLASS_REACH} squares out, and shows if the treasure is near`,
  },
  compass: { name: 'compass', price: 5, effect: 'Gives a bearing from where you stand' },
  key: { name: 'skeleton key', price: 4, effect: 'Opens any obstacle but the guardian' },
};
