import { type ComponentType, lazy } from 'react';
import { HuntPage } from '../hunt/ui/HuntPage';

interface Route {
  title: string;
  Page: ComponentType<{ query: string }>;
}

export const ROUTES = new Map<string, Route>([
  ['/', { title: 'Treasure Hunt', Page: HuntPage }],
  ['/daily', { title: 'Daily Hunt', Page: lazy(() => import('../hunt/ui/DailyPage')) }],
  ['/hunt', { title: 'Shared Hunt', Page: lazy(() => import('../hunt/ui/LinkPage')) }],
  ['/expedition', { title: 'Expedition', Page: lazy(() => import('../expedition/ui/ExpeditionPage')) }],
  ['/statistics', { title: 'Statistics', Page: lazy(() => import('./StatisticsPage')) }],
  ['/mug-drop', { title: 'Mug Drop', Page: lazy(() => import('../mug-drop/ui/MugDropPage')) }],
  ['/layers', { title: '999 Layers', Page: lazy(() => import('../layers/ui/LayersPage')) }],
]);
