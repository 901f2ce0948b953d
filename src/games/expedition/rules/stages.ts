export const ROUTES = ['calm', 'wild'] as const;
export type Route = (typeof ROUTES)[number];

export const CLUE_KINDS = [
  'distance',
  'bearing',
  'parity',
  'within',
  'coast',
  'lighthouse-wreck',
  'lighthouse-idol',
  'wreck-idol',
] as const;
export type ClueKind = (typeof CLUE_KINDS)[number];

export interface Stage {
  size: number;
  /** Water and cliffs, on the calm route. */
  blocked: number;
  /** One obstacle for each. A distance gives away any parity, so no stage has both. */
  clues: ClueKind[];
  /** How many of those are Mug Drop positions or descents, on the calm route. */
  trials: number;
  /** What the piece of chart from the island before says. */
  chartClue: ClueKind | null;
}

export const STAGES: Stage[] = [
  { size: 5, blocked: 4, clues: ['distance', 'bearing', 'distance'], trials: 0, chartClue: null },
  {
    size: 7,
    blocked: 10,
    clues: ['bearing', 'distance', 'wreck-idol', 'within', 'lighthouse-wreck'],
    trials: 1,
    chartClue: 'coast',
  },
  {
    size: 7,
    blocked: 11,
    clues: ['bearing', 'coast', 'parity', 'within', 'wreck-idol'],
    trials: 1,
    chartClue: 'lighthouse-wreck',
  },
  {
    size: 9,
    blocked: 20,
    clues: ['bearing', 'distance', 'coast', 'lighthouse-wreck', 'within', 'within', 'wreck-idol'],
    trials: 2,
    chartClue: 'lighthouse-idol',
  },
  {
    size: 9,
    blocked: 22,
    clues: ['bearing', 'coast', 'parity', 'within', 'within', 'lighthouse-wreck', 'lighthouse-idol'],
    trials: 2,
    chartClue: 'wreck-idol',
  },
];

/** What each route adds to a stage. Guarded loot lies under the strongboxes, and then under other trials. */
export const ROUTE_RULES: Record<
  Route,
  { blocked: number; clues: ClueKind[]; trials: number; strongboxes: number; guardedLoot: number }
> = {
  calm: { blocked: 0, clues: [], trials: 0, strongboxes: 0, guardedLoot: 0 },
  wild: { blocked: 3, clues: ['within'], trials: 1, strongboxes: 2, guardedLoot: 4 },
};

export const SPARE_TURNS = 2;

export const LOOSE_LOOT = 1;
