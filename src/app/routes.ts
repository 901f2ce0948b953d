import type { ComponentType } from 'react';
import { HuntPage } from '../games/hunt/ui/HuntPage';
import { deferred } from '../ui/deferred';

interface Route {
  title: string;
  Page: ComponentType<{ query: string }>;
}

export const ROUTES = new Map<string, Route>([
  ['/', { title: 'Treasure Hunt', Page: HuntPage }],
  ['/daily', { title: 'Daily Hunt', Page: deferred(() => import('../games/hunt/ui/DailyPage')) }],
  ['/hunt', { title: 'Shared Hunt', Page: deferred(() => import('../games/hunt/ui/LinkPage')) }],
  [
    '/expedition',
    { title: 'Expedition', Page: deferred(() => import('../games/expedition/ui/ExpeditionPage')) },
  ],
  ['/statistics', { title: 'Statistics', Page: deferred(() => import('./StatisticsPage')) }],
  ['/mug-drop', { title: 'Mug Drop', Page: deferred(() => import('../games/mug-drop/ui/MugDropPage')) }],
  ['/layers', { title: '999 Layers', Page: deferred(() => import('../games/layers/ui/LayersPage')) }],
]);
