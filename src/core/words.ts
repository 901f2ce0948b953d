export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "10,000" */
export function grouped(number: number): string {
  return number.toLocaleString('en-GB');
}

/** For naming someone's text in a message. */
export function quoted(text: string, longest = 40): string {
  const characters = Array.from(
    text
      .slice(0, longest * 4)
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return `“${characters.slice(0, longest).join('')}${characters.length > longest ? '…' : ''}”`;
}

/** "A1, B2 and C3" */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** Joins those that have something to say. */
export function sentences(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function capitalised(text: string): string {
  return text.replace(/^\p{L}/u, (letter) => letter.toUpperCase());
}

/** Each script's digits stand in runs of ten, from 0. */
function digitValue(code: number): number {
  return /\p{Nd}/u.test(String.fromCodePoint(code - 1)) ? (digitValue(code - 1) + 1) % 10 : 0;
}

/** Folds case, every script's digits, and the full-width marks that East Asian keyboards type. */
export function plainTyping(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[。٫]/g, '.')
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit.codePointAt(0)!)))
    .toLowerCase();
}
