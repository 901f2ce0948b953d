import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { minifySync, type Plugin } from 'vite';

/** What each name comes to in a production build. */
const FILES = new Map([
  ['react', 'react'],
  ['react/jsx-runtime', 'react-jsx-runtime'],
  ['react-dom', 'react-dom'],
  ['react-dom/client', 'react-dom-client'],
  ['scheduler', 'scheduler'],
]);

/** Fields of the renderer's own records, which neither the rest of React nor the browser reads. */
const PRIVATE_FIELDS = new RegExp(
  `^(${[
    'alternate|child|deletions|dependencies|elementType|flags|refCleanup|return|sibling|stateNode|subtreeFlags|tag',
    'memoized(Props|State)|pending(Context|Props)|lanes|\\w+Lanes?|entanglements|expirationTimes',
    'queue|(base|retry|update)Queue|baseState|(first|last)BaseUpdate|eagerState|hasEagerState|lastRendered\\w+',
    'callback(Node|Priority)|cancelPendingCommit|timeoutHandle|hidden(Callbacks|Updates)|firstContext|lastEffect',
    'cachePool|pooledCache|pingCache|refCount|dehydrated|isDehydrated|blockedOn|unsuspend|hoistable\\w+',
  ].join('|')})$`,
);

/** Features that the app does without. The build refuses an import of one, and the linter an element of the head. */
const UNUSED_EXPORTS = /^(Suspense|lazy|use(ActionState|FormState)|pre(connect|fetchDNS|init|load)\w*)$/;
/** The renderer's functions that only those features reach. */
const UNUSED_FUNCTIONS = [
  'updateSuspenseComponent updateSuspenseListComponent mountActionState updateActionState rerenderActionState',
  'prefetchDNS preconnect preload preloadModule preinitScript preinitStyle preinitModuleScript',
  'getResource acquireResource suspendResource getHydratableHoistableCache mountHoistable',
].flatMap((names) => names.split(' '));

function withoutFunction(code: string, name: string): string {
  const declaration = new RegExp(`^function ${name}\\([^]*?^}`, 'm');
  if (!declaration.test(code)) throw new Error(`React's renderer no longer has ${name}.`);
  return code.replace(declaration, `function ${name}() { throw Error('Left out by trim-react'); }`);
}

function asModule(commonJs: string): string {
  const exported = new Set(Array.from(commonJs.matchAll(/\bexports\.(\w+)/g), ([, name]) => name));
  const offered = [...exported].filter((name) => !UNUSED_EXPORTS.test(name!));
  // React reaches each module that it requires through one variable, which becomes the namespace.
  const imports: string[] = [];
  const body = commonJs
    .replace(/(\w+) = require\((".+?")\)/g, (_, variable, name) => {
      imports.push(`import * as ${variable} from ${name};`);
      return '$unused';
    })
    // Only the scheduler of React's own tests has these.
    .replace(/Scheduler\.(log|unstable_setDisableYieldValue)\b/g, 'undefined')
    .replace(/^exports\.(?=\w+ =)/gm, 'var $')
    .replace(/\bexports\./g, '$');
  return `${imports.join('')}${body}export { ${offered.map((name) => `$${name} as ${name}`).join()} };`;
}

/**
 * React is published as CommonJS, of which a bundler can leave nothing out. This hands it over as modules,
 * drops the renderer's unused features, and shortens its private names.
 */
export function trimReact(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: 'fogbound:trim-react',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source) => (FILES.has(source) ? `\0${source}` : undefined),
    load(id) {
      const source = id.slice(1);
      if (!FILES.has(source)) return undefined;
      const file = join(dirname(resolve(source)), 'cjs', `${FILES.get(source)}.production.js`);
      const code = asModule(readFileSync(file, 'utf8'));
      if (source === 'react') return `${code}export * as default from 'react';`;
      if (source !== 'react-dom/client') return code;
      const trimmed = UNUSED_FUNCTIONS.reduce(withoutFunction, code);
      return minifySync(file, trimmed, { compress: false, mangleProps: { include: PRIVATE_FIELDS } }).code;
    },
  };
}
