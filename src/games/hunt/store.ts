import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { appendMove } from '../../core/move-list';
import { isRefusal } from '../../core/result';
import { applyMove, type Game, type Move } from '../../island/rules/game';
import { narrate } from '../../island/rules/narration';
import { soundOf } from '../../island/sounds';
import { announce, type Announcement } from '../../platform/announcement';
import type { Slot } from '../../platform/saves';
import { useSettings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { makeMove } from './rules/notation';
import { finishRecord, type HuntRecord, replay } from './rules/record';
import { finishedHunts, huntSlot } from './saves';

/** A farewell speaks of at most this many games. */
const LONGEST_SITTING = 25;

export interface Hunt {
  record: HuntRecord;
  game: Game;
}

export interface HuntState {
  hunt: Hunt | null;
  /** Null until something happens, when the screen has its own greeting. */
  message: Announcement | null;
  /** The games finished since the last farewell. */
  sitting: Game[];
  /** Starts a game. One that was under way is kept in the history as given up. */
  begin: (record: HuntRecord) => void;
  play: (move: Move) => void;
  say: (text: string) => void;
  endSitting: () => void;
}

export type HuntStore = UseBoundStore<StoreApi<HuntState>>;

function huntFrom(record: HuntRecord | null): Hunt | null {
  const game = record && replay(record)?.at(-1);
  return record && game ? { record, game } : null;
}

export function isUnderWay(hunt: Hunt | null): boolean {
  return hunt !== null && hunt.game.outcome === null && hunt.record.moves !== '';
}

export function createHuntStore(slot: Slot<HuntRecord>): HuntStore {
  return create<HuntState>((set, get) => {
    function catchUp(): void {
      set({ hunt: huntFrom(slot.load()), message: announce('Caught up with your latest save.') });
    }
    slot.whenStale(catchUp);

    return {
      hunt: huntFrom(slot.load()),
      message: null,
      sitting: [],

      begin: (record) => {
        if (slot.isStale()) {
          catchUp();
          if (isUnderWay(get().hunt)) return;
        }
        if (isUnderWay(get().hunt)) get().play({ kind: 'give-up' });
        slot.save(record);
        set({ hunt: huntFrom(record), message: null });
      },

      play: (move) => {
        if (slot.isStale()) return catchUp();
        const { hunt, sitting } = get();
        if (!hunt) return;
        const game = applyMove(hunt.game, move);
        if (isRefusal(game)) {
          playSound('refused');
          return get().say(game.refusal);
        }

        if (game === hunt.game) return;

        const record = { ...hunt.record, moves: appendMove(hunt.record.moves, makeMove(move)) };
        if (game.outcome) finishedHunts.add(finishRecord(record, game, game.outcome));
        slot.save(record);
        playSound(soundOf(hunt.game, game));
        set({
          hunt: { record, game },
          message: announce(narrate(hunt.game, game, useSettings.getState().name)),
          sitting: game.outcome ? [...sitting, game].slice(-LONGEST_SITTING) : sitting,
        });
      },

      say: (text) => set({ message: announce(text) }),
      endSitting: () => set({ sitting: [] }),
    };
  });
}

export const useHunt = createHuntStore(huntSlot);
