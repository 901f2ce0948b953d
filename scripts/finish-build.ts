import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** What may be fetched, gzipped, before the first hunt can be played. */
const BUDGET_KB = 105;

/** Writes a gzipped twin of each text file for servers to send, and holds the first load to its budget. */
export function finishBuild(): Plugin {
  let folder = '';
  let isMinified = true;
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
        if (error) return;
        let bytes = 0;
        for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
          if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
          const packed = gzipSync(readFileSync(join(folder, name)), { level: 9 });
          writeFileSync(join(folder, `${name}.gz`), packed);
          if (firstLoad.has(name.replaceAll('\\', '/'))) bytes += packed.length;
        }
        const size = `The first hunt needs ${(bytes / 1000).toFixed(1)} kB in ${firstLoad.size} files`;
        if (isMinified && bytes > BUDGET_KB * 1000)
          this.error(`${size}, over the budget of ${BUDGET_KB} kB.`);
        this.info(size);
      },
    },
  };
}
