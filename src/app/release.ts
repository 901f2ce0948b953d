// What the build tells the service worker about a release's files.

export interface ReleaseFile {
  url: string;
  /** A hash of the file with the `names` left out. */
  revision: string;
  /** The other files that it names, in order. */
  names?: string[];
  /** It is kept gzipped. */
  isPacked?: boolean;
}

/**
 * A file is named after a hash of what is in it, so one changed word renames all that imports it, and all that imports those.
 * Such a file keeps its revision, and the service worker makes it from the copy that it has by putting in the new names.
 */
export const FILE_NAME = /[\w-]{7,40}\.(?:js|css|woff2)\b/g;

/** The editor and the chapters, which are kept only for someone who has used Python. */
export function isForCode({ url }: { url: string }): boolean {
  return url.startsWith('assets/code/');
}
