import { deferred } from '../ui/deferred';
import { GAMES, type Route } from './games';

export const ROUTES: Route[] = [
  ...GAMES.flatMap(({ routes }) => routes),
  {
    path: '/statistics',
    title: 'Logbook',
    Page: deferred(() => import('./LogbookPage')),
    tab: { label: 'Logbook', spoken: 'Logbook and Statistics', icon: 'book' },
  },
];
