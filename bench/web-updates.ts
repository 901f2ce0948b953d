// Builds releases that each differ from this one by a small edit, and counts what a browser fetches to update.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { sum } from '../src/core/lists';
import { newPhone } from './browser';
import { serveGzipped } from './gzip-server';

type Edits = Record<string, (code: string) => string>;

const addWord = (code: string): string => code.replace('className="', 'title="Changed" className="');

const CHANGES: Record<string, Edits> = {
  'A word on one screen': { 'src/app/people/PeopleDialog.tsx': addWord },
  'A word in a shared control': { 'src/ui/Dialog.tsx': addWord },
  'A word on the front page': { 'src/app/NoticeBar.tsx': addWord },
  'A new shared function': {
    'src/core/lists.ts': (code) => `${code}export const added = (list) => list.toReversed().join();`,
    'src/app/people/PeopleDialog.tsx': (code) =>
      `import { added } from '../../core/lists';${code.replace('className="', 'title={added([1, 2])} className="')}`,
  },
};

async function buildWith(edits: Edits, outDir: string): Promise<void> {
  const transform = (code: string, id: string): string | undefined =>
    edits[id.replace(/^.*\/(?=src\/)/, '')]?.(code);
  await build({
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
    plugins: [{ name: 'edit', enforce: 'pre', transform }],
  });
}

function scriptsIn(folder: string): string[] {
  return readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
}

export async function benchUpdates(): Promise<void> {
  const next = mkdtempSync(join(tmpdir(), 'next-release-'));
  for (const [what, edits] of Object.entries(CHANGES)) {
    await buildWith(edits, next);
    let folder = 'dist';
    const sent = new Map<string, number>();
    const context = await newPhone();
    const page = await context.newPage();
    await page.goto(await serveGzipped(() => folder, sent));
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
    folder = next;
    sent.clear();
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await page.getByRole('button', { name: 'Update' }).waitFor({ timeout: 120_000 });
    await context.close();

    const before = scriptsIn('dist');
    const renamed = scriptsIn(next).filter((name) => !before.includes(name));
    const kilobytes = (sum([...sent.values()]) / 1000).toFixed(1);
    console.log(
      `${what} renames ${renamed.length} files, and the update fetches ${sent.size}, of ${kilobytes} kB`,
    );
  }
  rmSync(next, { recursive: true });
}
