import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Played, Refusal } from '../core/result';
import { announce, type Announcement } from '../platform/announcement';
import { freshId } from '../platform/entropy';
import { playSound, type Sound } from '../platform/sound';
import { recall, remember } from '../platform/tab-memory';
import { logbook } from './logbook';
import { Reader } from './reader';
import { entryOf, familyOf } from './rules/keys';
import { type Deal, type Entry, type GameRecord, isBlank, type Kind } from './rules/kind';
import { listAt } from './rules/lists';
import { successorOf } from './rules/merge';
import { type Change, touches } from './rules/topics';

/** What a game gives the runner. */
export interface Rules<R extends GameRecord, State, Move, Event, Refused extends Refusal> {
  kind: Kind<R>;
  /** Undefined if the record breaks the rules. */
  replay: (record: R) => State | undefined;
  apply: (state: State, move: Move) => Played<State, Event> | Refused;
  /** The record with one more move, which led to this state. */
  write: (record: R, move: Move, state: State) => R;
  narrate: (events: Event[], state: State) => string;
  explain: (refused: Refused) => string;
  soundOf: (events: Event[], state: State) => Sound | undefined;
  /** Whether a move changes only what the screen reads live, through `steppedOn`, so that React need not hear of it. */
  isPlain?: (events: Event[], before: Running<R, State>) => boolean;
}

export interface Running<R extends GameRecord, State> extends Entry<R> {
  state: State;
}

interface Runner<R extends GameRecord, State, Move> {
  place: string | null;
  /** Undefined while it is being read, and null if the place has none. */
  game: Running<R, State> | null | undefined;
  /** The latest run of plain moves. */
  steps?: { from: Running<R, State>; to: Running<R, State> };
  /** Null until something happens, when the screen has its own greeting. */
  message: Announcement | null;
  /** Counts the times that the game was changed from outside this tab's own play. */
  outsideChanges: number;
  /** Whether the last move was another tab's. */
  isFollowing: boolean;
  /** Shows the game that this tab had at a place, or else the place's first. */
  open: (place: string) => Promise<void>;
  /** Any game on show stays in the logbook. An `unsaved` one is stored from its first move. */
  begin: (deal: Deal<R>, unsaved?: boolean) => void;
  resume: (entry: Entry<R>) => void;
  /** Whether the rules allowed it. */
  play: (move: Move) => boolean;
  /** Adds a note that is not a move. The game is replayed if it `changesRules`. */
  annotate: (note: Partial<Deal<R>>, changesRules?: boolean) => void;
  say: (text: string) => void;
  /** Says something that is still there after a reload, until the next move. */
  advise: (text: string) => void;
}

export type RunnerStore<R extends GameRecord, State, Move> = UseBoundStore<StoreApi<Runner<R, State, Move>>>;

/** The game for React to draw: as it was before any plain moves that it ends with. */
export function settledIn<R extends GameRecord, State>({
  game,
  steps,
}: Runner<R, State, never>): typeof game {
  return steps && steps.to === game ? steps.from : game;
}

/** A settled game's state, after the plain moves that have been made since. */
export function steppedOn<R extends GameRecord, State>(
  { steps }: Runner<R, State, never>,
  settled: State,
): State {
  return steps?.from.state === settled ? steps.to.state : settled;
}

function pointerAt(kind: Kind, place: string): string {
  return `game ${kind.name} ${place}`;
}

/** Makes this the game that its place shows next, in this tab. */
export function pointTo<R extends GameRecord>(kind: Kind<R>, { key, record }: Entry<R>): void {
  remember(pointerAt(kind, kind.file(record).place), key);
}

export function isPointedAt(kind: Kind, place: string): boolean {
  return recall(pointerAt(kind, place)) !== '';
}

function adviceTag({ key, record }: Entry): string {
  return `${key} ${record.playedAt} `;
}

function adviceOn(entry: Entry): string {
  const [before, advice = ''] = recall('advice').split(adviceTag(entry));
  return before === '' ? advice : '';
}

/** Loads, applies, saves and follows other tabs, for one kind of game. */
export function createRunner<R extends GameRecord, State, Move, Event, Refused extends Refusal>(
  rules: Rules<R, State, Move, Event, Refused>,
): RunnerStore<R, State, Move> {
  const { kind } = rules;
  return create<Runner<R, State, Move>>((set, get) => {
    let isListening = false;
    let loads = 0;

    function run(entry?: Entry<R>): Running<R, State> | null {
      const state = entry && rules.replay(entry.record);
      return entry && state ? { ...entry, state } : null;
    }

    function show(game: Running<R, State> | null, change: Partial<Runner<R, State, Move>>): void {
      if (game) pointTo(kind, game);
      set({ game, ...change });
    }

    async function load(place: string, key: string): Promise<void> {
      const ticket = ++loads;
      const reader = new Reader();
      const game =
        run(key ? await reader.get(kind, key) : undefined) ??
        run((await reader.list(kind, listAt(place), 1))[0]);
      if (ticket !== loads) return;
      const advice = game && adviceOn(game);
      show(game, { message: advice ? { ...announce(advice), isAdvice: true } : null, isFollowing: false });
    }

    async function follow(): Promise<void> {
      const { game, outsideChanges } = get();
      if (!game) return;
      const next = successorOf(kind, await new Reader().copies(kind, game.record.id), game);
      // A move made meanwhile is merged when it is written, and that leads back here if need be.
      if (!next || get().game !== game) return;
      if (kind.begins(next.record, game.record)) return show({ ...game, ...next }, {});
      const message = announce('Caught up with your latest save.');
      show(run(next), { message, outsideChanges: outsideChanges + 1, isFollowing: true });
    }

    function onChange(change: Change): void {
      const { place, game, outsideChanges } = get();
      const { cause } = change;
      if (cause === 'saved' || place === null) return;
      const isIdle = game === null || (game && kind.file(game.record).stage === 'dealt');
      if (cause === 'erased' || (cause === 'imported' && isIdle)) {
        set({ game: undefined, message: null, outsideChanges: outsideChanges + 1 });
        void load(place, '');
      } else if (game && cause === 'dropped' && !isIdle)
        logbook.save(kind, { key: game.key, record: game.record });
      else if (game && touches(change, new Set([familyOf(game.record)]))) void follow();
    }

    function resume(entry: Entry<R>): void {
      moveTo(kind.file(entry.record).place);
      show(run(entry), {});
    }

    function moveTo(place: string): void {
      if (!isListening) logbook.subscribe(onChange);
      isListening = true;
      loads++;
      set({ place, game: undefined, message: null, isFollowing: false });
    }

    return {
      place: null,
      game: undefined,
      message: null,
      outsideChanges: 0,
      isFollowing: false,

      open: async (place) => {
        const key = recall(pointerAt(kind, place));
        if (get().place === place && get().game?.key === key) return;
        moveTo(place);
        await load(place, key);
      },

      begin: (deal, unsaved) => {
        const record = {
          ...deal,
          kind: kind.name,
          v: kind.version,
          id: freshId(),
          playedAt: Date.now(),
        } as R;
        const entry = entryOf(record);
        const left = get().place === kind.file(record).place && get().game;
        if (left && isBlank(kind.file(left.record))) void logbook.discard(kind, left);
        if (!unsaved) logbook.save(kind, entry);
        resume(entry);
      },

      resume,

      play: (move) => {
        const { game, say } = get();
        if (!game) return false;
        const played = rules.apply(game.state, move);
        if ('refusal' in played) {
          playSound('refused');
          say(rules.explain(played));
          return false;
        }
        const { state, events } = played;
        if (state === game.state) return true;

        const record = { ...rules.write(game.record, move, state), playedAt: Date.now() };
        logbook.save(kind, { key: game.key, record });
        const sound = rules.soundOf(events, state);
        if (sound) playSound(sound);
        // A move with nothing to say leaves the last words standing.
        const text = rules.narrate(events, state);
        const next = { key: game.key, record, state };
        remember('advice', !text && adviceOn(game) ? adviceTag(next) + adviceOn(game) : '');
        set({
          game: next,
          ...(rules.isPlain?.(events, game) && { steps: { from: settledIn(get())!, to: next } }),
          message: text ? { ...announce(text), isRoutine: true } : get().message,
          isFollowing: false,
        });
        return true;
      },

      annotate: (note, changesRules) => {
        const { game } = get();
        if (!game) return;
        const record = { ...game.record, ...note };
        logbook.save(kind, { key: game.key, record });
        // Anything in flight may be waiting on the state that it began with.
        set({ game: changesRules ? run({ key: game.key, record }) : { ...game, record } });
      },

      say: (text) => set({ message: announce(text) }),

      advise: (text) => {
        const { game } = get();
        if (game) remember('advice', adviceTag(game) + text);
        set({ message: { ...announce(text), isAdvice: true } });
      },
    };
  });
}
