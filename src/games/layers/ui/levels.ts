import { range } from '../../../core/lists';
import { TOP_LEVEL } from '../rules/physics';

export const LEVELS = range(1, TOP_LEVEL);

export const LEVEL_NAMES: Partial<Record<number, string>> = { 1: 'Beginner', 5: 'Normal', 9: 'Master' };
