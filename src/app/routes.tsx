import type { ComponentType } from 'react';
import { HuntPage } from '../hunt/ui/HuntPage';

interface Route {
  title: string;
  Page: ComponentType<{ query: string }>;
}

export const ROUTES = new Map<string, Route>([['/', { title: 'Treasure Hunt', Page: HuntPage }]]);
