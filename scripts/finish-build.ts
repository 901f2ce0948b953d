import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { isForCode, type ReleaseFile } from '../src/app/release.ts';
import { sum } from '../src/core/lists.ts';
import { offlineFiles, TEXT } from './offline-files.ts';

/** What may be fetched, gzipped, before the first hunt can be played. */
const BUDGET_KB = 100;
/** What the service worker may fetch, gzipped, and may store, for someone who has not used Python. */
const OFFLINE_BUDGET_KB = 2500;

/** Writes a gzipped twin of a text file, for servers to send. */
function compress(folder: string, { url, isPacked }: ReleaseFile): Record<'raw' | 'sent' | 'stored', number> {
  const bytes = readFileSync(join(folder, url));
  const raw = bytes.length;
  if (!TEXT.test(url)) return { raw, sent: raw, stored: raw };
  const packed = gzipSync(bytes, { level: 9 });
  writeFileSync(join(folder, `${url}.gz`), packed);
  return { raw, sent: packed.length, stored: isPacked ? packed.length : raw };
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
        const weigh = (what: string, bytes: number[], budget = Infinity): void => {
          const kilobytes = sum(bytes) / 1000;
          const weight = `${what}: ${kilobytes.toFixed(1)} kB`;
          if (isMinified && kilobytes > budget) this.error(`${weight}, over the budget of ${budget} kB.`);
          this.info(weight);
        };
        weigh(
          `The first hunt, ${front.length} files, gzipped`,
          front.map(({ sent }) => sent),
          BUDGET_KB,
        );
        const what = `Offline play without Python, ${offline.length} files`;
        weigh(
          `${what}, gzipped`,
          offline.map(({ sent }) => sent),
          OFFLINE_BUDGET_KB,
        );
        weigh(
          `${what}, as stored`,
          offline.map(({ stored }) => stored),
          OFFLINE_BUDGET_KB,
        );
        weigh(
          `${what}, raw`,
          offline.map(({ raw }) => raw),
        );
      },
    },
  };
}
