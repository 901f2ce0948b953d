import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { type Chapter, parseChapter } from '../../src/learn/course/chapter.ts';

const FOLDER = 'content/chapters';

export function readChapter(path: string): Chapter {
  return parseChapter(parse(readFileSync(path, 'utf8')));
}

/** In the order of their files' names. */
export function readChapters(): Chapter[] {
  return readdirSync(FOLDER)
    .toSorted()
    .map((name) => readChapter(`${FOLDER}/${name}`));
}
