import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a build on loopback as a static host would, and gives its address. It notes the size of each file that it sends. */
export async function serveGzipped(
  folder: string | (() => string),
  sent = new Map<string, number>(),
): Promise<string> {
  const packed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const file = join(
      typeof folder === 'string' ? folder : folder(),
      pathname === '/' ? 'index.html' : pathname,
    );
    if (!existsSync(file)) return void response.writeHead(404).end();
    if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
    });
    sent.set(pathname, packed.get(file)!.length);
    response.end(packed.get(file));
  }).unref();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Builds and serves one of the pages beside this file, which the app is measured against. */
export async function serveBarePage(name: string): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), `${name}-`));
  process.once('exit', () => rmSync(outDir, { recursive: true }));
  await build({ root: `bench/${name}`, configFile: false, logLevel: 'silent', build: { outDir } });
  return serveGzipped(outDir);
}
