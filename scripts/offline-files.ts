import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILE_NAME, isForCode, type ReleaseFile } from '../src/app/release.ts';

export const TEXT = /\.(html|js|css|svg|webmanifest)$/;
/** What a visit waits for. It is fetched first, and kept as it is, since only then does a browser keep its compiled code. */
const AWAITED = /^(index\.html|assets\/(index|mount|part|page|style)-)/;
/** Below this, gzip saves less than unpacking costs. */
const SMALLEST_PACKED = 8000;

/** The files of a build, but for Python's, which the page keeps itself. */
export function offlineFiles(folder: string): ReleaseFile[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter(
      (url) => url !== 'sw.js' && (TEXT.test(url) || /\.woff2$|^icon/.test(url)) && !url.endsWith('.gz'),
    )
    .toSorted((a, b) => Number(AWAITED.test(b)) - Number(AWAITED.test(a)) || (a < b ? -1 : 1))
    .map((url) => {
      const bytes = readFileSync(join(folder, url));
      const text = TEXT.test(url) ? bytes.toString() : undefined;
      const isPacked =
        text !== undefined && bytes.length >= SMALLEST_PACKED && !AWAITED.test(url) && !isForCode({ url });
      return {
        url,
        revision: createHash('sha256')
          .update(text?.replace(FILE_NAME, '\0') ?? bytes)
          .digest('base64url')
          .slice(0, 10),
        names: text?.match(FILE_NAME) ?? undefined,
        isPacked: isPacked || undefined,
      };
    });
}
