import type { Format } from '../../logbook/rules/format';
import { TRIES, type TryRecord } from './rules/try';

export const FORMAT: Format<TryRecord> = { title: 'Mug Drop puzzles', kind: TRIES };
