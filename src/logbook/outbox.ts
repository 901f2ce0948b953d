import { lowerNotice, raiseNotice } from '../platform/notices';
import { afterFrame } from '../platform/timing';
import { ErasedMeanwhile } from './connection';
import type { Change } from './rules/topics';
import type { Labelled } from './rules/versions';

/** What is waiting to be written of one game or document. */
export interface Parcel {
  contents: Labelled[];
  write: () => Promise<Change>;
  /** It is safe where it came from, and so needs no journal. */
  isStillInPlace?: boolean;
}

const RETRY_MS = 2000;

/** In one round of writing. Those that fail go to the back, so each has its turn. */
const MOST_FAILURES = 5;

/** Holds what is not yet on the disk, where reads and backups still find it, and writes it as soon as it can. */
export class Outbox {
  readonly parcels = new Map<string, Parcel>();
  /** Settles once everything posted so far has been tried. */
  writing: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** Whether something has been posted that queries have not been told of, if it cannot be written. */
  private hasNews = false;

  constructor(
    private readonly tell: (change: Change) => void,
    private readonly onErased: () => Promise<void>,
  ) {}

  /** Flushes, once the move has been drawn. */
  flushSoon(): void {
    this.hasNews = true;
    this.writing = Promise.all([this.writing, afterFrame()]);
    void this.flush();
  }

  /** Whether everything is now on the disk. */
  flush(): Promise<boolean> {
    const written = this.writing.then(() => this.writeAll());
    this.writing = written.catch(() => undefined);
    return written;
  }

  /** One that does not fit must not keep back the rest, which may be a deletion that makes room. */
  private async writeAll(): Promise<boolean> {
    clearTimeout(this.retry);
    if (this.parcels.size === 0) return true;
    const failed = new Set<Parcel>();
    for (const [key, parcel] of this.parcels) {
      if (failed.has(parcel) || failed.size === MOST_FAILURES) break;
      const change = await parcel
        .write()
        .catch((error: unknown) =>
          error instanceof ErasedMeanwhile ? this.onErased() : void failed.add(parcel),
        );
      if (this.parcels.get(key) === parcel) {
        this.parcels.delete(key);
        if (failed.has(parcel)) this.parcels.set(key, parcel);
      }
      if (change) this.tell(change);
    }
    if (failed.size === 0) {
      lowerNotice('unsaved');
      lowerNotice('undeleted');
      return true;
    }
    raiseNotice('unsaved');
    this.retry = setTimeout(() => void this.flush(), RETRY_MS);
    if (this.hasNews) this.tell({ cause: 'saved' });
    this.hasNews = false;
    return false;
  }
}
