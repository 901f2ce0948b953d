import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { isForCode, type ReleaseFile } from '../src/app/release.ts';
import { sum } from '../src/core/lists.ts';
import { offlineFiles, TEXT } from './offline-files.ts';

/** What may be fetched, gzipped, before the first hunt can be played. */
const BUDGET_KB = 105;
/** What the service worker may fetch, and may store, for someone who has not used Python. */
const OFFLINE_BUDGET_KB = 2500;

/** Writes a gzipped twin of a text file, for servers to send. */
function compress(folder: string, { url, isPacked }: ReleaseFile): Record<'sent' | 'stored', number> {
  const bytes = readFileSync(join(folder, url));
  if (!TEXT.test(url)) return { sent: bytes.length, stored: bytes.length };
  const packed = gzipSync(bytes, { level: 9 });
  writeFileSync(join(folder, `${url}.gz`), packed);
  return { sent: packed.length, stored: (isPacked ? packed : bytes).length };
}

/** Tells the service worker of the release's files, compresses them, and holds them to their budgets. */
export function finishBuild(): Plugin {
  let folder = '';
  let isMinified = true;
  let isWritten = false;
  const firstLoad = new Set(['index.html']);
  return {
    name: 'fogbound:finish-build',
    apply: 'build',
    enforce: 'post',
    configResolved({ build, plugins }) {
      folder = build.outDir;
      isMinified = Boolean(build.minify);
      // Vite preloads nothing here, so the helper that it puts round each dynamic import is dead weight.
      plugins.find(({ name }) => name === 'native:import-analysis-build')!.applyToEnvironment = () => false;
    },
    writeBundle(_, bundle) {
      isWritten = true;
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { fileName, name, isEntry } of chunks)
        if (isEntry || name === 'mount') firstLoad.add(fileName);
      for (const name of firstLoad)
        chunks.find(({ fileName }) => fileName === name)?.imports.forEach((each) => firstLoad.add(each));
    },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(error) {
        if (error || !isWritten) return;
        const files = offlineFiles(folder);
        const worker = join(folder, 'sw.js');
        writeFileSync(
          worker,
          readFileSync(worker, 'utf8').replace('self.RELEASE_FILES', () => JSON.stringify(files)),
        );

        const sizes = [...files, { url: 'sw.js' } as ReleaseFile].map((file) => ({
          ...file,
          ...compress(folder, file),
        }));
        const front = sizes.filter(({ url }) => firstLoad.has(url));
        const offline = sizes.filter((file) => !isForCode(file));
        const weights = [
          {
            what: `The first hunt, in ${front.length} files,`,
            bytes: front.map(({ sent }) => sent),
            budget: BUDGET_KB,
          },
          {
            what: `Offline play without Python, in ${offline.length} files,`,
            bytes: offline.map(({ sent }) => sent),
            budget: OFFLINE_BUDGET_KB,
          },
          {
            what: 'Once stored, that',
            bytes: offline.map(({ stored }) => stored),
            budget: OFFLINE_BUDGET_KB,
          },
        ];
        for (const { what, bytes, budget } of weights) {
          const kilobytes = sum(bytes) / 1000;
          const weight = `${what} needs ${kilobytes.toFixed(1)} kB`;
          if (isMinified && kilobytes > budget) this.error(`${weight}, over the budget of ${budget} kB.`);
          this.info(weight);
        }
      },
    },
  };
}
