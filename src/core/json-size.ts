/** Nothing that Fogbound writes nests half as deep. */
const DEEPEST = 32;

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];

/** Whether JSON nests too deep, or has too many values. Parsing millions of either takes minutes and gigabytes. */
export function outgrows(bytes: Uint8Array, mostValues = Infinity): boolean {
  let [depth, values] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte === QUOTE) {
      while (++at < bytes.length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === 0x5b || byte === 0x7b) {
      if (++depth > DEEPEST) return true;
    } else if (byte === 0x5d || byte === 0x7d) depth--;
    else if (byte === COMMA && ++values > mostValues) return true;
  }
  return false;
}
