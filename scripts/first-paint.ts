import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { compile, optimize, Polyfills } from '@tailwindcss/node';
import { Scanner } from '@tailwindcss/oxide';
import { type Plugin, type Rolldown, runnerImport } from 'vite';
import { chunksFor, LINKED_PAGES } from './chunks.ts';

/** What other files call the entry, by the page's import map. */
const ENTRY = 'app';

function entryOf(chunks: { fileName: string; moduleIds: string[] }[]): string {
  return chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith('/src/app/main.tsx')))!.fileName;
}

/** Python runs in a worker at a `data:` address, and its editor writes its own styles. */
function policy(...scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return `default-src 'self'; script-src 'self' ${hashes.join(' ')} 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; worker-src 'self' data:; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;
}

/** The theme with only the classes that these files use, so that other screens add nothing to a first visit. */
async function stylesFor(chunks: Rolldown.OutputChunk[]): Promise<string> {
  const theme = await compile(readFileSync('src/ui/theme.css', 'utf8'), {
    base: resolve('src/ui'),
    onDependency: () => {},
    // They are for browsers older than any that Fogbound runs in.
    polyfills: Polyfills.None,
  });
  const sources = ['src/app/shell.tsx', ...chunks.flatMap(({ moduleIds }) => moduleIds)]
    .filter((path) => /(?<!node_modules.*)\.tsx?$/.test(path))
    .map((path) => ({ content: readFileSync(path, 'utf8'), extension: 'tsx' }));
  return optimize(theme.build(new Scanner({}).scanFiles(sources)), { minify: true }).code;
}

/** A minifier would write it in syntax that an old browser cannot read. */
function bootScript(filesOfPages: Record<string, string>): string {
  return readFileSync('src/app/boot.js', 'utf8')
    .replace(/^\s*(\/\/.*)?\n?\s*/gm, '')
    .replaceAll('\n', '')
    .replace('/* files */ {}', JSON.stringify(filesOfPages))
    .replace(/('[^']*')| ?([=|&{(,:]) ?/g, '$1$2')
    .replace(/[,;](?=[)}])/g, '');
}

/**
 * Writes the front page's styles, a newcomer's first screen and the boot script into the built page, with a policy that keeps it
 * to its own origin. The whole stylesheet is named in a `meta`, for `deferred` to fetch with any other screen.
 */
export function firstPaint(): Plugin {
  const filesOfPages: Record<string, string> = {};
  return {
    name: 'fogbound:first-paint',
    apply: 'build',
    // The entry names most files and most files import it, so by its own name any change would rename them all.
    renderChunk(code, _, __, { chunks }) {
      const entry = basename(entryOf(Object.values(chunks)));
      return code.replaceAll(`"./${entry}"`, `"${ENTRY}"`).replaceAll(`"../${entry}"`, `"${ENTRY}"`);
    },
    async generateBundle(_, bundle) {
      const front = chunksFor(bundle, 'src/app/main.tsx');
      for (const [path, modules] of Object.entries(LINKED_PAGES)) {
        const own = chunksFor(bundle, ...modules).filter((chunk) => !front.includes(chunk));
        // The order of utilities matters, so the front page's are given again among the page's own.
        const source = (await stylesFor([...front, ...own])).replace(/^[^]*?(?=@layer utilities\{)/, '');
        const sheet = this.getFileName(this.emitFile({ type: 'asset', name: 'page.css', source }));
        const largestFirst = own.toSorted((a, b) => b.code.length - a.code.length);
        filesOfPages[path] = [sheet, ...largestFirst.map(({ fileName }) => fileName)]
          .join()
          .replaceAll('assets/', '');
      }
    },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const boot = bootScript(filesOfPages);
        const map = JSON.stringify({
          imports: { [ENTRY]: `./${entryOf(chunksFor(bundle, 'src/app/main.tsx'))}` },
        });
        const css = await stylesFor(chunksFor(bundle, 'src/app/main.tsx'));
        const [mount] = chunksFor(bundle, 'src/app/mount.ts');
        const { module } = await runnerImport<Record<'renderShell' | 'renderTrouble', () => string>>(
          '/src/app/shell.tsx',
          {
            oxc: { jsx: { development: false } },
          },
        );
        return html
          .replace(
            /<meta charset[^>]*>/,
            (charset) =>
              `${charset}<meta http-equiv="Content-Security-Policy" content="${policy(boot, map)}">`,
          )
          .replace(
            /<link rel="stylesheet"[^>]* href="([^"]+)"[^>]*>/,
            (_, href) => `<meta name="styles" content="${href}"><style>${css}</style>`,
          )
          .replace('</script>', `$&<script type="module" src="./${mount!.fileName}"></script>`)
          .replace('<script', `<script type="importmap">${map}</script>$&`)
          .replace(
            'content="preview.png"',
            `content="${process.env.FOGBOUND_URL?.replace(/\/?$/, '/') ?? ''}preview.png"`,
          )
          .replace(
            '<div id="root"></div>',
            () =>
              `<div id="root">${module.renderShell()}</div>${module.renderTrouble()}<script>${boot}</script>`,
          )
          .replace(' crossorigin', '')
          .replaceAll('" />', '">')
          .replace(/>\n\s*</g, '><');
      },
    },
  };
}
