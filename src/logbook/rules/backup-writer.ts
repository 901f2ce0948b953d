import { sum } from '../../core/lists';
import { BACKUP_VERSION, LARGEST_BACKUP_MB } from './backup';
import type { Doc } from './document';
import { largeNamedIn, type LargeTexts, withoutLarge } from './large';

/** In characters, each of up to three bytes, so that every file is one that Import takes. */
export const LARGEST_PART = (LARGEST_BACKUP_MB * 1_000_000) / 4;

interface Part {
  games: string[];
  documents: string[];
  large: LargeTexts;
  size: number;
}

function emptyPart(): Part {
  return { games: [], documents: [], large: new Map(), size: 0 };
}

/** Gathers a backup, a game or a document to a line, and begins another file where one would be too large. */
export class BackupWriter {
  readonly aside = new Map<string, string>();
  private readonly parts: Part[] = [emptyPart()];

  constructor(
    private readonly largestPart: number,
    private readonly gameTexts: LargeTexts,
  ) {}

  /** The large texts go in the same file as what names them. */
  private add(list: 'games' | 'documents', text: string, large: LargeTexts): void {
    const sizeBeside = (known?: LargeTexts): number =>
      text.length + 2 + sum([...large].map(([hash, { length }]) => (known?.has(hash) ? 0 : length)));
    const last = this.parts.at(-1)!;
    if (last.size > 0 && last.size + sizeBeside(last.large) > this.largestPart) this.parts.push(emptyPart());
    const part = this.parts.at(-1)!;
    part.size += sizeBeside(part.large);
    part[list].push(text);
    for (const [hash, each] of large) part.large.set(hash, each);
  }

  addGame(data: unknown): void {
    const text = JSON.stringify(data);
    const named = largeNamedIn(text).filter((hash) => this.gameTexts.has(hash));
    this.add('games', text, new Map(named.map((hash) => [hash, this.gameTexts.get(hash)!])));
  }

  addDocument(doc: Doc): void {
    const { data, large } = withoutLarge(doc);
    this.add('documents', JSON.stringify(data), large);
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
