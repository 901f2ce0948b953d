import type { Format, Formats } from '../logbook/rules/format';
import type { Card } from '../logbook/ui/card';
import type { Section } from '../logbook/ui/section';

export interface Game {
  title: string;
  path: string;
  format: () => Promise<{ FORMAT: Format }>;
  section: () => Promise<{ SECTION: Section }>;
  /** Null for one that is behind another door, or on another game's card. */
  card: (() => Promise<{ CARD: Card }>) | null;
}

/** The Play page, the logbook's page and backups follow this list, which the front page does not load. */
export const GAMES: Game[] = [
  {
    title: 'Treasure Hunt',
    path: '/',
    format: () => import('../games/hunt/format'),
    section: () => import('../games/hunt/ui/section'),
    card: () => import('../games/hunt/ui/card'),
  },
  {
    title: 'Quicksand',
    path: '/quicksand',
    format: () => import('../games/quicksand/format'),
    section: () => import('../games/quicksand/ui/section'),
    card: () => import('../games/quicksand/ui/card'),
  },
  {
    title: 'Learn Python',
    path: '/learn',
    format: () => import('../games/lesson/format'),
    section: () => import('../games/lesson/ui/section'),
    card: null,
  },
  {
    title: 'Mug Drop',
    path: '/mug-drop',
    format: () => import('../games/mug-drop/format'),
    section: () => import('../games/mug-drop/ui/section'),
    card: () => import('../games/mug-drop/ui/card'),
  },
  {
    title: 'Mug Drop puzzles',
    path: '/mug-drop/puzzles',
    format: () => import('../games/mug-drop/puzzle-format'),
    section: () => import('../games/mug-drop/ui/puzzle-section'),
    card: null,
  },
  {
    title: '999 Layers',
    path: '/layers',
    format: () => import('../games/layers/format'),
    section: () => import('../games/layers/ui/section'),
    card: () => import('../games/layers/ui/card'),
  },
  {
    title: 'Expedition',
    path: '/expedition',
    format: () => import('../games/expedition/format'),
    section: () => import('../games/expedition/ui/section'),
    card: () => import('../games/expedition/ui/card'),
  },
  {
    title: 'Treasure race',
    path: '/present',
    format: () => import('../games/race/format'),
    section: () => import('../games/race/ui/section'),
    card: null,
  },
];

export async function loadFormats(): Promise<Formats> {
  const [{ DOCUMENTS }, ...games] = await Promise.all([
    import('./documents'),
    ...GAMES.map(({ format }) => format()),
  ]);
  return { games: games.map(({ FORMAT }) => FORMAT), documents: DOCUMENTS };
}
