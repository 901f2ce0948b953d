import { createHash } from 'node:crypto';
import { type Plugin, runnerImport } from 'vite';

function policy(css: string): string {
  const styleHash = createHash('sha256').update(css).digest('base64');
  return `default-src 'self'; style-src 'self' 'sha256-${styleHash}'; object-src 'none'; base-uri 'none'; form-action 'none'`;
}

/** Writes the styles, the header and an empty chart into the built page, with a policy that keeps it to its own origin. */
export function firstPaint(): Plugin {
  return {
    name: 'fogbound:first-paint',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const [fileName, sheet] = Object.entries(bundle).find(([name]) => name.endsWith('.css')) ?? [];
        if (!fileName || sheet?.type !== 'asset') throw new Error('The build made no stylesheet.');
        const css = Buffer.from(sheet.source).toString();
        delete bundle[fileName];
        const { module } = await runnerImport<{ renderShell: () => string }>('/src/app/shell.tsx', {
          oxc: { jsx: { development: false } },
        });
        return html
          .replace(
            /<meta charset[^>]*>/,
            (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${policy(css)}">`,
          )
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${css}</style>`)
          .replace('<div id="root">', (root) => root + module.renderShell());
      },
    },
  };
}
