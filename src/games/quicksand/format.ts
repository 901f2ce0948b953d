import type { Format } from '../../logbook/rules/format';
import { type CrossingRecord, CROSSINGS } from './rules/record';

export const FORMAT: Format<CrossingRecord> = { title: 'Quicksand', kind: CROSSINGS };
