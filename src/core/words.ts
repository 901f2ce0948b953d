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
