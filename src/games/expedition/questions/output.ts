import { plainTyping } from '../../../core/words';

/** Case, stray spaces, a leading plus and quotes around the whole are all forgiven. */
export function matchesOutput(typed: string, output: string): boolean {
  const tidy = plainTyping(typed)
    .trim()
    .replace(/^['"‘“]|['"’”]$|^\+/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const wanted = output.toLowerCase();
  return (wanted.includes(' ') ? tidy : tidy.replaceAll(' ', '')) === wanted;
}
