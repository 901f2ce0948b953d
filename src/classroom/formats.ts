import type { DocumentKind } from '../logbook/rules/document';
import { ASSIGNMENTS } from './rules/assignment';
import { PACKS } from './rules/pack';

export const DOCUMENTS: DocumentKind[] = [PACKS, ASSIGNMENTS];
