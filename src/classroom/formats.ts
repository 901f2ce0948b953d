import type { Format } from '../logbook/rules/format';
import { ASSIGNMENTS, PACKS, PASTES } from './rules/records';

export const FORMATS: Format[] = [
  { title: 'Packs', kind: PACKS, isDocument: true },
  { title: 'Assignments', kind: ASSIGNMENTS, isDocument: true },
  { title: 'Batches of pupils’ codes', kind: PASTES, isDocument: true },
];
