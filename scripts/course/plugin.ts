import { type Plugin, runnerImport } from 'vite';
import type * as Modules from './modules.ts';

const DIGESTS = ['virtual:outline', 'virtual:reference'];

/** Checks each chapter and makes it a module, and makes the outline and the reference from them all. */
export function course(): Plugin {
  // They use the app's own source, which Node could not load as a part of the config.
  let loading: Promise<{ module: typeof Modules }> | undefined;
  return {
    name: 'fogbound:course',
    enforce: 'pre',
    resolveId: (id) => (DIGESTS.includes(id) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.endsWith('.toml') && !DIGESTS.includes(id.slice(1))) return undefined;
      const { module } = await (loading ??= runnerImport('./scripts/course/modules.ts'));
      if (id.endsWith('.toml')) return module.chapterModule(id);
      for (const path of module.chapterPaths()) this.addWatchFile(path);
      return id.endsWith('outline') ? module.outlineModule() : module.referenceModule();
    },
  };
}
