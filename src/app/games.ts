import { HuntPage } from '../games/hunt/ui/HuntPage';
import type { Format, Formats } from '../logbook/rules/format';
import type { Section } from '../logbook/ui/section';
import { deferred, type Preparable } from '../ui/deferred';
import type { IconName } from '../ui/Icon';

export interface Route {
  path: string;
  title: string;
  Page: Preparable<{ query: string }>;
  /** Its place in the header, if it has one. */
  tab?: { label: string; spoken?: string; icon: IconName; isMain?: true };
}

interface Game {
  routes: Route[];
  format: () => Promise<{ FORMAT: Format }>;
  section: () => Promise<{ SECTION: Section }>;
}

/** The one list of games. The routes, the header, the logbook's page and backups all follow it. */
export const GAMES: Game[] = [
  {
    routes: [
      {
        path: '/',
        title: 'Treasure Hunt',
        Page: HuntPage,
        tab: { label: 'Hunt', spoken: 'Treasure Hunt', icon: 'chart', isMain: true },
      },
      { path: '/hunt', title: 'Shared Hunt', Page: deferred(() => import('../games/hunt/ui/LinkPage')) },
    ],
    format: () => import('../games/hunt/format'),
    section: () => import('../games/hunt/ui/section'),
  },
  {
    routes: [
      {
        path: '/daily',
        title: 'Quicksand',
        Page: deferred(() => import('../games/quicksand/ui/DailyPage')),
        tab: { label: 'Daily', icon: 'sun', isMain: true },
      },
      {
        path: '/quicksand',
        title: 'Endless Quicksand',
        Page: deferred(() => import('../games/quicksand/ui/EndlessPage')),
      },
    ],
    format: () => import('../games/quicksand/format'),
    section: () => import('../games/quicksand/ui/section'),
  },
  {
    routes: [
      {
        path: '/learn',
        title: 'Learn Python',
        Page: deferred(() => import('../games/lesson/ui/LearnPage')),
        tab: { label: 'Learn', icon: 'code', isMain: true },
      },
      { path: '/study', title: 'Study', Page: deferred(() => import('../games/lesson/ui/StudyPage')) },
      { path: '/work', title: 'Assignment', Page: deferred(() => import('../games/lesson/ui/WorkPage')) },
    ],
    format: () => import('../games/lesson/format'),
    section: () => import('../games/lesson/ui/section'),
  },
  {
    routes: [
      {
        path: '/mug-drop',
        title: 'Mug Drop',
        Page: deferred(() => import('../games/mug-drop/ui/MugDropPage')),
        tab: { label: 'Mug Drop', icon: 'mug' },
      },
    ],
    format: () => import('../games/mug-drop/format'),
    section: () => import('../games/mug-drop/ui/section'),
  },
  {
    routes: [
      {
        path: '/mug-drop/puzzles',
        title: 'Mug Drop puzzles',
        Page: deferred(() => import('../games/mug-drop/ui/PuzzlesPage')),
      },
    ],
    format: () => import('../games/mug-drop/puzzle-format'),
    section: () => import('../games/mug-drop/ui/puzzle-section'),
  },
  {
    routes: [
      {
        path: '/layers',
        title: '999 Layers',
        Page: deferred(() => import('../games/layers/ui/LayersPage')),
        tab: { label: '999 Layers', icon: 'pick' },
      },
    ],
    format: () => import('../games/layers/format'),
    section: () => import('../games/layers/ui/section'),
  },
  {
    routes: [
      {
        path: '/expedition',
        title: 'Expedition',
        Page: deferred(() => import('../games/expedition/ui/ExpeditionPage')),
        tab: { label: 'Expedition', icon: 'ship' },
      },
    ],
    format: () => import('../games/expedition/format'),
    section: () => import('../games/expedition/ui/section'),
  },
];

export async function loadFormats(): Promise<Formats> {
  const [classroom, ...games] = await Promise.all([
    import('../classroom/formats'),
    ...GAMES.map(({ format }) => format()),
  ]);
  return { games: games.map(({ FORMAT }) => FORMAT), documents: classroom.DOCUMENTS };
}
