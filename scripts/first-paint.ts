import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compile, optimize, Polyfills } from '@tailwindcss/node';
import { Scanner } from '@tailwindcss/oxide';
import { type Plugin, runnerImport } from 'vite';

function policy(css: string): string {
  const styleHash = createHash('sha256').update(css).digest('base64');
  return `default-src 'self'; style-src 'self' 'sha256-${styleHash}'; object-src 'none'; base-uri 'none'; form-action 'none'`;
}

/** The theme with only the classes that these modules use, so that other screens add nothing to the first load. */
async function stylesFor(modules: string[]): Promise<string> {
  const theme = await compile(readFileSync('src/ui/theme.css', 'utf8'), {
    base: resolve('src/ui'),
    onDependency: () => {},
    // They are for browsers older than any that Fogbound runs in.
    polyfills: Polyfills.None,
  });
  const sources = modules
    .filter((path) => /(?<!node_modules.*)\.tsx?$/.test(path))
    .map((path) => ({ content: readFileSync(path, 'utf8'), extension: 'tsx' }));
  return optimize(theme.build(new Scanner({}).scanFiles(sources)), { minify: true }).code;
}

/**
 * Writes the front page's styles, the header and an empty chart into the built page, with a policy that keeps it
 * to its own origin. The whole stylesheet is named in a `meta`, for `deferred` to fetch with any other screen.
 */
export function firstPaint(): Plugin {
  return {
    name: 'fogbound:first-paint',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { chunk, bundle = {} }) {
        const chunks = [chunk, ...chunk!.imports.map((name) => bundle[name])];
        const css = await stylesFor(chunks.flatMap((each) => (each?.type === 'chunk' ? each.moduleIds : [])));
        const { module } = await runnerImport<{ renderShell: () => string }>('/src/app/shell.tsx', {
          oxc: { jsx: { development: false } },
        });
        return html
          .replace(
            /<meta charset[^>]*>/,
            (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${policy(css)}">`,
          )
          .replace(
            /<link rel="stylesheet"[^>]* href="([^"]+)"[^>]*>/,
            (_, href) => `<meta name="styles" content="${href}"><style>${css}</style>`,
          )
          .replace('<div id="root">', (root) => root + module.renderShell());
      },
    },
  };
}
