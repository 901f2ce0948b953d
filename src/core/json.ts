/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether it is an object whose `v` is above this version. */
export function isNewerThan(version: number, data: unknown): boolean {
  return typeof data === 'object' && data !== null && 'v' in data && Number(data.v) > version;
}
