import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { offlineFiles } from '../../scripts/offline-files';
import { FILE_NAME } from '../../src/app/release';

/** Writes the build again with every script renamed, as a change to a file that they all import would leave it. */
export function writeNextRelease(folder) {
  cpSync('dist', folder, { recursive: true });
  const files = offlineFiles('dist');
  const scripts = files.map(({ url }) => url).filter((url) => url.endsWith('.js'));
  const names = new Set(scripts.map((url) => basename(url)));
  const renamed = (text) =>
    text.replace(FILE_NAME, (name) => (names.has(name) ? name.replace(/\.js$/, '2.js') : name));
  const read = (url) => readFileSync(join('dist', url), 'utf8');
  for (const url of scripts) {
    rmSync(join(folder, url));
    writeFileSync(join(folder, renamed(url)), renamed(read(url)));
  }
  const hash = (script) => createHash('sha256').update(script).digest('base64');
  let page = renamed(read('index.html'));
  for (const [, script] of read('index.html').matchAll(/<script[^>]*>(.*?)<\/script>/g))
    page = page.replace(hash(script), hash(renamed(script)));
  writeFileSync(join(folder, 'index.html'), page);
  writeFileSync(
    join(folder, 'sw.js'),
    read('sw.js').replace(JSON.stringify(files), () => JSON.stringify(offlineFiles(folder))),
  );
}
