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
