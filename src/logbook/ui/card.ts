import type { ReactElement } from 'react';
import type { Day } from '../../core/days';
import type { Reader } from '../reader';
import type { Kind } from '../rules/kind';

/** What a game has that is new today, or this week. */
export interface Special {
  title: string;
  detail: string;
  address: string;
  /** How it ended, in a word or two, once it has. */
  result?: string;
  isBegun?: boolean;
}

/** One game's part of the Play page. */
export interface Card {
  kind: Kind;
  line: string;
  /** Drawn about (0,0). A square of 200 is always in sight, and up to 400 of its width. */
  picture: ReactElement;
  special?: (reader: Reader, today: Day) => Promise<Special>;
}
