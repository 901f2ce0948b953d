// Tells which program's sheet a table is, by its headings.
import { plainHeading } from './columns';
import type { Layout } from './layout';

export const SHEET_FORM_NAMES = {
  fogbound: 'a Fogbound pack',
  blooket: 'a Blooket sheet',
  kahoot: 'a Kahoot sheet',
  gimkit: 'a Gimkit sheet',
  terms: 'terms and definitions',
  other: 'a sheet',
};

export function sheetFormOf({ header, roles }: Layout): keyof typeof SHEET_FORM_NAMES {
  const headings = header?.cells.map(plainHeading).join('|') ?? '';
  if (roles.includes('form')) return 'fogbound';
  if (/answer 1.*\|time limit.*\|correct answer\(s\)/.test(headings))
    return headings.includes('question #') ? 'blooket' : 'kahoot';
  if (headings.startsWith('question|correct answer|incorrect answer 1')) return 'gimkit';
  return roles.includes('term') ? 'terms' : 'other';
}
