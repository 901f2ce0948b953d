import type { ComponentType } from 'react';
import type { GameRecord, Kind } from '../rules/kind';
import type { Tally } from '../rules/tally';

/** What an unfinished game is, how it stands, and the address that plays it. */
export interface Unfinished {
  title: string;
  standing: string;
  address: string;
  /** A friend cannot go on until the player acts. */
  isWaiting?: boolean;
}

/** One game's part of the logbook's page. */
export interface Section<R extends GameRecord = GameRecord> {
  kind: Kind<R>;
  // A method, so that a Section of one record type counts as a Section.
  describe(record: R): Unfinished;
  /** Drawn with or without results. */
  Always?: ComponentType;
  /** Drawn once the tally counts any as `finished`. */
  Results: ComponentType<{ tally: Tally }>;
}
