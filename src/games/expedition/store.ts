import { create } from 'zustand';
import { appendMove } from '../../core/move-list';
import { isRefusal } from '../../core/result';
import { soundOf } from '../../island/sounds';
import { announce, type Announcement } from '../../platform/announcement';
import { freshId, freshSeed } from '../../platform/entropy';
import { useSettings } from '../../platform/settings';
import { playSound, type Sound } from '../../platform/sound';
import { askSurveyor } from './generator-client';
import {
  applyExpeditionMove,
  type Expedition,
  type ExpeditionMove,
  land,
  phaseOf,
  scoreOf,
  treasuresFound,
} from './rules/expedition';
import { openPuzzle } from './rules/leg';
import { narrateExpedition } from './rules/narration';
import { type ExpeditionRecord, makeExpeditionMove, replayExpedition } from './rules/record';
import type { Route } from './rules/stages';
import { expeditionSlot, finishedExpeditions } from './saves';

export interface Voyage {
  record: ExpeditionRecord;
  expedition: Expedition;
}

interface ExpeditionState {
  voyage: Voyage | null;
  message: Announcement | null;
  /** Draws the next island and lands on it. After the end, it begins a new expedition. */
  sail: (route: Route) => Promise<void>;
  play: (move: ExpeditionMove) => void;
  saveDescent: (descent: ExpeditionRecord['descent']) => void;
  say: (text: string) => void;
}

function loadVoyage(): Voyage | null {
  const record = expeditionSlot.load();
  const expedition = record && replayExpedition(record)?.at(-1)?.at(-1);
  return record && expedition ? { record, expedition } : null;
}

function soundFor(move: ExpeditionMove, { leg: before }: Expedition, { leg: after }: Expedition): Sound {
  if ('item' in move || after.loot.length < before.loot.length) return 'right';
  return after.drops.length > 0 ? 'clink' : soundOf(before.game, after.game);
}

export const useExpedition = create<ExpeditionState>((set, get) => {
  function catchUp(): void {
    set({ voyage: loadVoyage(), message: announce('Caught up with your latest save.') });
  }
  expeditionSlot.whenStale(catchUp);

  return {
    voyage: loadVoyage(),
    message: null,

    sail: async (route) => {
      const { voyage } = get();
      const from = voyage && phaseOf(voyage.expedition) !== 'over' ? voyage : null;
      const plan = await askSurveyor((surveyor) =>
        surveyor.draw(from ? treasuresFound(from.expedition) : 0, route, freshSeed()),
      );
      if (expeditionSlot.isStale()) return catchUp();
      const expedition = land(from?.expedition ?? null, plan);
      if (get().voyage !== voyage || isRefusal(expedition)) return;
      const record = {
        id: from?.record.id ?? freshId(),
        legs: [...(from?.record.legs ?? []), { plan, moves: '' }],
      };
      expeditionSlot.save(record);
      set({ voyage: { record, expedition }, message: null });
    },

    play: (move) => {
      if (expeditionSlot.isStale()) return catchUp();
      const { voyage, say } = get();
      if (!voyage) return;
      const expedition = applyExpeditionMove(voyage.expedition, move);
      if (isRefusal(expedition)) {
        playSound('refused');
        return say(expedition.refusal);
      }

      const { id, legs } = voyage.record;
      const { plan, moves } = legs.at(-1)!;
      const record = {
        id,
        legs: legs.with(-1, { plan, moves: appendMove(moves, makeExpeditionMove(move)) }),
      };
      if (phaseOf(expedition) === 'over') {
        finishedExpeditions.add({
          ...record,
          score: scoreOf(expedition),
          treasures: treasuresFound(expedition),
        });
      }
      expeditionSlot.save(record);
      playSound(soundFor(move, voyage.expedition, expedition));
      const text = narrateExpedition(voyage.expedition, expedition, move, useSettings.getState().name);
      set({ voyage: { record, expedition }, message: announce(text) });
    },

    saveDescent: (descent) => {
      const { voyage } = get();
      if (!voyage || expeditionSlot.isStale() || openPuzzle(voyage.expedition.leg)?.kind !== 'descent')
        return;
      const record = { ...voyage.record, descent };
      expeditionSlot.save(record);
      set({ voyage: { ...voyage, record } });
    },

    say: (text) => set({ message: announce(text) }),
  };
});
