// Everything that Fogbound stores, and how a copy from another device is merged with the one here.
import * as v from 'valibot';
import { hash } from '../../core/hash';
import { phaseOf } from '../../games/expedition/rules/expedition';
import { type ExpeditionRecord, replayExpedition } from '../../games/expedition/rules/record';
import { expeditionSlot, finishedExpeditions } from '../../games/expedition/saves';
import { type HuntRecord, replay } from '../../games/hunt/rules/record';
import { dailySlot, finishedHunts, guestSlot, huntSlot } from '../../games/hunt/saves';
import type { RunRecord } from '../../games/layers/rules/record';
import { runs } from '../../games/layers/saves';
import { type Match, positionsOf, resultOf } from '../../games/mug-drop/rules/record';
import { finishedMatches, matchSlot } from '../../games/mug-drop/saves';
import { decode, type Schema, type Shelf, type Slot } from '../../platform/saves';
import { type Settings, settingsSlot } from '../../platform/settings';

/** What to store under which key, if anything, or that a game in progress here keeps its place. */
export type Merge = { key: string; value: object } | 'unchanged' | 'kept-ours';

export interface Kind<T extends object = object> {
  schema: Schema<T>;
  holds: (key: string) => boolean;
  // Methods, so that a Kind of one record type counts as a Kind.
  belongsAt(key: string, value: T): boolean;
  merge(key: string, here: T | null, incoming: T, exists: (key: string) => boolean): Merge;
}

interface Game {
  id: string;
}

interface Progress<T> {
  /** Grows as the game is played, and differs between different plays of it. */
  movesOf: (game: T) => string;
  isOver: (game: T) => boolean;
}

function inProgress<T extends Game>(
  slot: Slot<T>,
  done: { folder: string },
  { movesOf, isOver }: Progress<T>,
): Kind<T> {
  return {
    schema: slot.schema,
    holds: (key) => key === slot.key,
    belongsAt: () => true,
    merge: (key, here, incoming, exists) => {
      const isLive = (game: T): boolean =>
        movesOf(game) !== '' && !isOver(game) && !exists(done.folder + game.id);
      const take = { key, value: incoming };
      if (!here) return take;
      if (here.id === incoming.id && movesOf(here).startsWith(movesOf(incoming))) return 'unchanged';
      if (here.id === incoming.id && movesOf(incoming).startsWith(movesOf(here))) return take;
      if (isLive(here)) return isLive(incoming) ? 'kept-ours' : 'unchanged';
      const finishedElsewhere = !isOver(here) && exists(done.folder + here.id);
      return isLive(incoming) || finishedElsewhere ? take : 'unchanged';
    },
  };
}

function history<T extends Game>(
  shelf: Shelf<T>,
  movesOf: (game: T) => string,
  stepsIfUnfinished?: (game: T) => number | null,
): Kind<T> {
  const reach = (game: T): number => stepsIfUnfinished?.(game) ?? Infinity;
  return {
    schema: shelf.schema,
    holds: (key) => key.startsWith(shelf.folder),
    belongsAt: (key, { id }) => key === shelf.folder + id,
    merge: (key, here, incoming, exists) => {
      if (!here || reach(incoming) > reach(here)) return { key, value: incoming };
      if (reach(incoming) < Infinity || movesOf(here) === movesOf(incoming)) return 'unchanged';
      // One game finished differently on two devices is two results.
      const id = `${incoming.id.split('-')[0]}-${hash(incoming.id + movesOf(incoming))
        .toString(36)
        .slice(-4)}`;
      return exists(shelf.folder + id) ? 'unchanged' : { key: shelf.folder + id, value: { ...incoming, id } };
    },
  };
}

const SETTINGS: Kind<Settings> = {
  schema: settingsSlot.schema,
  holds: (key) => key === settingsSlot.key,
  belongsAt: () => true,
  merge: (key, here, incoming) =>
    !here || (here.name === '' && incoming.name !== '') ? { key, value: incoming } : 'unchanged',
};

const HUNT: Progress<HuntRecord> = {
  movesOf: ({ moves }) => moves,
  isOver: (record) => replay(record)!.at(-1)!.outcome !== null,
};

const MATCH: Progress<Match> = {
  movesOf: ({ moves, resigned }) => moves + (resigned ?? ''),
  isOver: (match) => resultOf(match, positionsOf(match).at(-1)!) !== null,
};

const EXPEDITION: Progress<ExpeditionRecord> = {
  movesOf: ({ legs }) => legs.map(({ plan, moves }) => `|${plan.treasure} ${moves}`).join(''),
  isOver: (record) => phaseOf(replayExpedition(record)!.at(-1)!.at(-1)!) === 'over',
};

const KINDS: Kind[] = [
  SETTINGS,
  ...[huntSlot, dailySlot, guestSlot].map((slot) => inProgress(slot, finishedHunts, HUNT)),
  inProgress(matchSlot, finishedMatches, MATCH),
  inProgress(expeditionSlot, finishedExpeditions, EXPEDITION),
  history(finishedHunts, HUNT.movesOf),
  history(finishedMatches, MATCH.movesOf),
  history(finishedExpeditions, EXPEDITION.movesOf),
  history<RunRecord>(
    runs,
    ({ steps, floors, presses }) => `${steps} ${floors} ${presses}`,
    ({ ending, steps }) => (ending ? null : steps),
  ),
];

export function kindOf(key: string): Kind | undefined {
  return KINDS.find((kind) => kind.holds(key));
}

/** The value, or why this release cannot use it. */
export function readSave(key: string, text: string): object | 'newer' | 'unreadable' {
  const kind = kindOf(key);
  const value = decode(text, kind?.schema ?? v.never());
  return typeof value === 'object' && !kind?.belongsAt(key, value) ? 'unreadable' : value;
}
