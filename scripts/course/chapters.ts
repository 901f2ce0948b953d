import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'smol-toml';
import { type Chapter, parseChapter } from '../../src/learn/course/chapter';

const FOLDER = 'content/chapters';

export function readChapter(path: string): Chapter {
  return parseChapter(parse(readFileSync(path, 'utf8')));
}

/** The course goes in the order of their names. */
export function chapterPaths(): string[] {
  return readdirSync(FOLDER)
    .toSorted()
    .map((name) => resolve(FOLDER, name));
}

export function readChapters(): Chapter[] {
  return chapterPaths().map(readChapter);
}
