import { HuntPage } from '../games/hunt/ui/HuntPage';
import { deferred, type Preparable } from '../ui/deferred';

/** Each is the page of that name. */
export const DOORS = ['Play', 'Learn', 'Teach'] as const;

interface Route {
  path: string;
  title: string;
  /** The one that the header marks. */
  door?: (typeof DOORS)[number];
  Page: Preparable<{ query: string }>;
}

function route(
  path: string,
  title: string,
  door: Route['door'],
  load: () => Promise<{ default: Route['Page'] }>,
): Route {
  return { path, title, door, Page: deferred(load) };
}

const ROUTES: Route[] = [
  { path: '/', title: 'Treasure Hunt', door: 'Play', Page: HuntPage },
  route('/play', 'Play', 'Play', () => import('./play/PlayPage')),
  route('/hunt', 'Shared Hunt', 'Play', () => import('../games/hunt/ui/LinkPage')),
  route('/daily', 'Quicksand', 'Play', () => import('../games/quicksand/ui/DailyPage')),
  route('/quicksand', 'Endless Quicksand', 'Play', () => import('../games/quicksand/ui/EndlessPage')),
  route('/mug-drop', 'Mug Drop', 'Play', () => import('../games/mug-drop/ui/MugDropPage')),
  route('/mug-drop/puzzles', 'Mug Drop puzzles', 'Play', () => import('../games/mug-drop/ui/PuzzlesPage')),
  route('/layers', '999 Layers', 'Play', () => import('../games/layers/ui/LayersPage')),
  route('/expedition', 'Expedition', 'Play', () => import('../games/expedition/ui/ExpeditionPage')),
  route('/learn', 'Learn Python', 'Learn', () => import('../games/lesson/ui/LearnPage')),
  route('/study', 'Study', 'Learn', () => import('../games/lesson/ui/StudyPage')),
  route('/work', 'Assignment', 'Learn', () => import('../games/lesson/ui/WorkPage')),
  route('/code', 'Code', 'Learn', () => import('../learn/ui/CodePage')),
  route('/navigator', 'Code', 'Learn', () => import('../games/ladder/ui/LadderPage')),
  route('/teach', 'Classroom', 'Teach', () => import('../classroom/ui/TeachPage')),
  route('/present', 'Present', 'Teach', () => import('../games/race/ui/PresentPage')),
  route('/statistics', 'Logbook', undefined, () => import('./LogbookPage')),
];

export function routeAt(path: string): Route | undefined {
  return ROUTES.find((each) => each.path === path);
}
