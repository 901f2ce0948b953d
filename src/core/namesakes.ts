function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .split(/[\s.]+/)
    .filter(Boolean);
}

/** Whatever its capitals, and with or without the accents of the Latin alphabet. */
function isSameWord(first: string, second: string | undefined): boolean {
  const bare = (word = ''): string => word.normalize('NFD').replace(/(?<=[a-z])\p{M}+/gu, '');
  return bare(first) === bare(second);
}

/** Whether one is the other with more words after it, as Sam Jones is to Sam. */
export function mayBeSamePerson(first: string, second: string): boolean {
  const [shorter, longer] = [wordsOf(first), wordsOf(second)].toSorted((a, b) => a.length - b.length);
  return shorter!.length > 0 && shorter!.every((word, index) => isSameWord(word, longer![index]));
}

export function isSameName(first: string, second: string): boolean {
  return wordsOf(first).length === wordsOf(second).length && mayBeSamePerson(first, second);
}
