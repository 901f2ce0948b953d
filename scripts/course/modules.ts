// The course, as the modules that the page loads.
import { coloursOf } from '../../src/python/ui/colours';
import { readChapter, readChapters } from './chapters';
import { entriesOf, outlineOf } from './outlining';

export { chapterPaths } from './chapters';

const FOR_TESTS = ['other', 'introduces'];

function moduleOf(value: unknown): string {
  return `export default ${JSON.stringify(value, (name, part: unknown) => (FOR_TESTS.includes(name) ? undefined : part))}`;
}

export function chapterModule(path: string): string {
  return moduleOf(readChapter(path));
}

export function outlineModule(): string {
  return moduleOf(readChapters().map(outlineOf));
}

export function referenceModule(): string {
  const entries = readChapters().flatMap(entriesOf);
  return moduleOf(entries.map((entry) => ({ ...entry, colours: coloursOf(entry.code) })));
}
