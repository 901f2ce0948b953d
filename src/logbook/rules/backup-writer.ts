import { sum } from '../../core/lists';
import { BACKUP_VERSION, LARGEST_BACKUP_MB } from './backup';
import type { Doc } from './document';
import { type LargeTexts, withoutLarge } from './large';

/** In characters, each of up to three bytes, so that every file is one that Import takes. */
export const LARGEST_PART = (LARGEST_BACKUP_MB * 1_000_000) / 4;

interface Part {
  games: string[];
  documents: string[];
  large: LargeTexts;
  size: number;
}

/** Gathers a backup, a game or a document to a line, and begins another file where one would be too large. */
export class BackupWriter {
  readonly aside = new Map<string, string>();
  private readonly parts: Part[] = [];
  private readonly largestPart: number;

  constructor(largestPart: number) {
    this.largestPart = largestPart;
    this.partFor(0);
  }

  private partFor(size: number): Part {
    const last = this.parts.at(-1);
    if (!last || (last.size > 0 && last.size + size > this.largestPart))
      this.parts.push({ games: [], documents: [], large: new Map(), size: 0 });
    const part = this.parts.at(-1)!;
    part.size += size;
    return part;
  }

  addGame(data: unknown): void {
    const text = JSON.stringify(data);
    this.partFor(text.length + 2).games.push(text);
  }

  addDocument(doc: Doc): void {
    const { data, large } = withoutLarge(doc);
    const text = JSON.stringify(data);
    const part = this.partFor(text.length + 2 + sum([...large.values()].map(({ length }) => length)));
    part.documents.push(text);
    for (const [hash, each] of large) part.large.set(hash, each);
  }

  /** The text of each, in pieces. */
  files(settings: unknown): string[][] {
    return this.parts.map(({ games, documents, large }, index) => {
      const head = JSON.stringify({
        app: 'fogbound',
        v: BACKUP_VERSION,
        settings,
        setAside: Object.fromEntries(index === 0 ? this.aside : []),
        large: Object.fromEntries(large),
      });
      return [
        head.slice(0, -1),
        ',"documents":[\n',
        documents.join(',\n'),
        '\n],"games":[\n',
        games.join(',\n'),
        '\n]}\n',
      ];
    });
  }
}
