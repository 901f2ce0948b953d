export const ITEMS = ['rations', 'spyglass', 'compass', 'key'] as const;
export type Item = (typeof ITEMS)[number];

/** Each island is drawn with a copy of these, which holds for as long as its record is kept. */
export const TERMS = { rationTurns: 3, spyglassReach: 3, treasurePoints: 20, boatPoints: 10 };
export type Terms = typeof TERMS;

/** Prices are in turns saved. Rations cost more than they give, or buying them would be free score. */
export const WARES: Record<Item, { name: string; price: number; effect: string }> = {
  rations: {
    name: 'rations',
    price: 4,
    effect: `${TERMS.rationTurns} more turns; eaten for you if you run out`,
  },
  spyglass: {
    name: 'spyglass',
    price: 2,
    effect: `Lifts the fog ${TERMS.spyglassReach} squares out, and shows if the treasure is near`,
  },
  compass: { name: 'compass', price: 5, effect: 'Gives a bearing from where you stand' },
  key: { name: 'skeleton key', price: 4, effect: 'Opens any obstacle but the guardian' },
};
