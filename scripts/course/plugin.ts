import type { Plugin } from 'vite';
import type { Chapter } from '../../src/learn/course/chapter.ts';
import { entriesOf, outlineOf } from '../../src/learn/course/outline.ts';
import { coloursOf } from '../../src/python/ui/colours.ts';
import { chapterPaths, readChapter } from './chapters.ts';

const DIGESTS: Partial<Record<string, (chapters: Chapter[]) => unknown>> = {
  'virtual:outline': (chapters) => chapters.map(outlineOf),
  'virtual:reference': (chapters) => chapters.flatMap(entriesOf).map((entry) => ({ ...entry, colours: coloursOf(entry.code) })),
};

/** Without what only the tests read. */
function moduleOf(value: unknown): string {
  const left = ['other', 'introduces'];
  return `export default ${JSON.stringify(value, (name, part: unknown) => (left.includes(name) ? undefined : part))}`;
}

/** Checks each chapter and makes it a module, and makes the outline and the reference from them all. */
export function course(): Plugin {
  return {
    name: 'fogbound:course',
    enforce: 'pre',
    resolveId: (id) => (DIGESTS[id] ? `\0${id}` : undefined),
    load(id) {
      if (id.endsWith('.toml')) return moduleOf(readChapter(id));
      const digest = DIGESTS[id.slice(1)];
      if (!digest) return undefined;
      for (const path of chapterPaths()) this.addWatchFile(path);
      return moduleOf(digest(chapterPaths().map(readChapter)));
    },
  };
}
