import { groupBy } from '../../core/lists';
import type { Item } from '../../questions/own/item';
import { splitRows } from './delimited';
import { htmlToText } from './html';
import { typedItem } from './items';
import { refuseBeyondLimit } from './limits';
import { emptyReading, type Reading } from './reading';
import { NEEDS_PICTURE, take } from './take';

const SETTING = /^#(separator|html|tags|columns|notetype|deck|guid)( column)?:(.*)$/i;
const SEPARATORS: Partial<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
const CLOZE = /\{\{c(\d+)::(.{1,500}?)(?:::.{0,200}?)?\}\}/gs;

export function isAnki(lines: string[]): boolean {
  return lines.slice(0, 10).some((line) => SETTING.test(line.trim()));
}

/** One question for each number, as Anki makes one card. */
function clozeItems(text: string, why: string): Item[] {
  return [...groupBy([...text.matchAll(CLOZE)], ([, number]) => number)].map(([number, gaps]) =>
    typedItem(
      text.replace(CLOZE, (_, each: string, words: string) => (each === number ? '_____' : words)),
      [gaps.map(([, , words]) => words).join(', ')],
      why,
    ),
  );
}

export function readAnki(lines: string[]): Reading {
  const start = 1 + lines.slice(0, 20).findLastIndex((line) => SETTING.test(line.trim()));
  const settings = lines.slice(0, start).flatMap((line) => {
    const [, name, column, value = ''] = SETTING.exec(line.trim()) ?? [];
    return name
      ? [{ name: name.toLowerCase(), isColumn: Boolean(column), value: value.trim().toLowerCase() }]
      : [];
  });
  const setting = (wanted: string): string => settings.find(({ name }) => name === wanted)?.value ?? '';
  const separator =
    SEPARATORS[setting('separator')] ??
    Object.values(SEPARATORS).find((mark) => mark === setting('separator')) ??
    '\t';
  const notFields = settings.filter(({ isColumn }) => isColumn).map(({ value }) => parseInt(value) - 1);

  const reading = emptyReading('an Anki export');
  const rows = splitRows(lines.slice(start).join('\n'), separator, start + 1);
  refuseBeyondLimit(rows.length);
  for (const { number, cells, flaw } of rows) {
    const [front, back, ...more] = cells
      .filter((_, column) => !notFields.includes(column))
      .map((cell) => {
        const spoken = cell.replace(/\[sound:[^\]]{0,300}\]/g, '');
        const { text, hasMedia } = setting('html').startsWith('true')
          ? htmlToText(spoken)
          : { text: spoken, hasMedia: false };
        return { text, hasMedia: hasMedia || (spoken !== cell && !text.trim()) };
      });
    const [text, definition] = [front?.text ?? '', back?.text ?? ''];
    // A picture beside the words on the back only illustrates them.
    const problem = flaw ?? (front?.hasMedia || (back?.hasMedia && !definition) ? NEEDS_PICTURE : undefined);
    const gaps = clozeItems(text, definition);
    const why = more
      .map((field) => field.text)
      .filter((extra) => extra.length > 1)
      .join('\n');
    const drafts = problem
      ? [problem]
      : gaps.length > 0
        ? gaps
        : [{ form: 'term', text, definition, why, asked: 'choice' } as const];
    for (const draft of drafts) take(reading, `Row ${number}`, text || definition, draft);
  }
  return reading;
}
