import { basename } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { pythonFiles } from './files.ts';

const FOLDER = 'assets/python/';

/** One script that needs no other, since a worker with no origin can fetch none. */
async function scriptFrom(entry: string): Promise<Rolldown.OutputChunk> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'sandbox' } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0];
}

/** Serves Python's files, and bundles the sandbox's worker as text. */
export function python(): Plugin {
  return {
    name: 'fogbound:python',
    enforce: 'pre',
    resolveId: (id) => (id === 'virtual:python' ? '\0python' : undefined),
    async load(id) {
      if (id.endsWith('?script')) {
        const { code, moduleIds } = await scriptFrom(id.split('?')[0]);
        for (const each of moduleIds.filter((path) => path.includes('/src/')))
          this.addWatchFile(each.split('?')[0]);
        return `export default ${JSON.stringify(code)}`;
      }
      if (id !== '\0python') return undefined;
      const { parts, rareNames } = await pythonFiles();
      return `export const parts = ${JSON.stringify(parts)}, rareNames = ${JSON.stringify(rareNames)};`;
    },
    async generateBundle() {
      const { parts, read } = await pythonFiles();
      for (const { file } of Object.values(parts).flat())
        this.emitFile({ type: 'asset', fileName: FOLDER + file, source: read(file) });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FOLDER}`, ({ url = '' }, response, next) => {
        pythonFiles()
          .then(({ read }) => response.end(read(basename(url))))
          .catch(next);
      });
    },
  };
}
