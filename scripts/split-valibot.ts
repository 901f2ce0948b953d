import type { Plugin } from 'vite';

/** Schemas that the front page has no use for. One that is listed here needlessly only costs it a request. */
const LATER = [
  'looseObject',
  'minLength',
  'nonEmpty',
  'nullable',
  'nullish',
  'omit',
  'record',
  'startsWith',
  'transform',
  'tuple',
  'union',
  'unknown',
  'variant',
];

const FRONT = '\0valibot';

/** Valibot is one module, so whatever any screen used of it would come with the first load. This makes it two. */
export function splitValibot(): Plugin {
  let file = '';
  return {
    name: 'fogbound:split-valibot',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (importer === FRONT) return { id: source, moduleSideEffects: false };
      if (source !== 'valibot') return undefined;
      file = (await this.resolve(source, importer))!.id;
      return { id: FRONT, moduleSideEffects: false };
    },
    load: (id) =>
      id === FRONT
        ? `export * from ${JSON.stringify(file)}; export { ${LATER.join()} } from ${JSON.stringify(`${file}?later`)};`
        : undefined,
  };
}
