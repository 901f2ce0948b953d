export const STRATA = ['Roots', 'The old mine', 'Crystal', 'Bones', 'Water', 'Fire'] as const;
export type Stratum = (typeof STRATA)[number];

/** The floors at which the rock changes: every 25 at first, and then more slowly, round again, to end in fire. */
export const BOUNDARIES = [
  0, 25, 50, 75, 100, 125, 160, 200, 250, 300, 350, 400, 460, 540, 620, 710, 800, 900,
];

export function layerAt(floors: number): number {
  return BOUNDARIES.findLastIndex((first) => floors >= first);
}

export function stratumOf(layer: number): Stratum {
  return STRATA[layer % STRATA.length]!;
}
