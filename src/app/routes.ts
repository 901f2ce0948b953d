import { deferred } from '../ui/deferred';
import { GAMES, type Route } from './games';

export const ROUTES: Route[] = [
  ...GAMES.flatMap(({ routes }) => routes),
  {
    path: '/teach',
    title: 'Classroom',
    Page: deferred(() => import('../classroom/ui/TeachPage')),
    tab: { label: 'Teach', icon: 'easel' },
  },
  {
    path: '/statistics',
    title: 'Logbook',
    Page: deferred(() => import('./LogbookPage')),
    tab: { label: 'Logbook', spoken: 'Logbook and Statistics', icon: 'book' },
  },
];

export function routeAt(path: string): Route | undefined {
  return ROUTES.find((route) => route.path === path);
}
