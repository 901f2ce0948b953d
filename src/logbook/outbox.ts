import { lowerNotice, raiseNotice } from '../platform/notices';
import { pause } from '../platform/timing';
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

/** Holds what is not yet on the disk, where reads and backups still find it, and writes it as soon as it can. */
export class Outbox {
  readonly parcels = new Map<string, Parcel>();
  /** Settles once everything posted so far has been tried. */
  writing: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly tell: (change: Change) => void;
  private readonly onErased: () => Promise<void>;

  constructor(tell: (change: Change) => void, onErased: () => Promise<void>) {
    this.tell = tell;
    this.onErased = onErased;
  }

  /** Flushes, once the move has been drawn. */
  flushSoon(): void {
    this.writing = this.writing.then(() => pause());
    void this.flush();
  }

  /** Whether everything is now on the disk. */
  flush(): Promise<boolean> {
    const written = this.writing.then(() => this.writeAll());
    this.writing = written;
    return written;
  }

  private async writeAll(): Promise<boolean> {
    clearTimeout(this.retry);
    if (this.parcels.size === 0) return true;
    try {
      for (const [key, parcel] of this.parcels) {
        const change = await parcel.write();
        if (this.parcels.get(key) === parcel) this.parcels.delete(key);
        this.tell(change);
      }
    } catch (error) {
      if (!(error instanceof ErasedMeanwhile)) {
        raiseNotice('unsaved');
        this.retry = setTimeout(() => void this.flush(), RETRY_MS);
        this.tell({ cause: 'saved' });
        return false;
      }
      await this.onErased();
    }
    lowerNotice('unsaved');
    lowerNotice('undeleted');
    return true;
  }
}
