import { create } from 'zustand';
import { freshId, freshSeed } from '../../platform/entropy';
import { playSound } from '../../platform/sound';
import { canReplay, newRecord, recordOf, type RunRecord, tapeOf, topFive } from './rules/record';
import type { Tape } from './rules/tape';
import { runs } from './saves';

interface Playing {
  kind: 'playing';
  /** As last saved. */
  record: RunRecord;
  tape: Tape;
  ghost?: Tape;
  /** Whether it was picked up from a save, and so starts paused. */
  resumed: boolean;
  /** Differs for every tape, so that the screen starts afresh. */
  serial: number;
}

type Menu = { kind: 'levels' } | { kind: 'ended'; record: RunRecord };
export type Screen = Menu | Playing | { kind: 'watching'; record: RunRecord; tape: Tape; back: Menu };

interface LayersState {
  screen: Screen;
  /** Picks up a run that was cut off, or else shows the levels. */
  open: () => void;
  start: (level: number) => void;
  race: (ghost: RunRecord) => void;
  watch: (record: RunRecord) => void;
  show: (menu: Menu) => void;
  /** Takes over what another tab has done with this run. False if there was nothing. */
  catchUp: () => boolean;
  save: () => void;
  end: () => void;
}

let serial = 0;

function screenFor(record: RunRecord, resumed: boolean): Screen {
  if (record.ending) return { kind: 'ended', record };
  if (!canReplay(record)) return finish(record);
  const rival = record.ghost ? runs.get(record.ghost) : null;
  const ghost = rival && canReplay(rival) ? tapeOf(rival) : undefined;
  return {
    kind: 'playing',
    record,
    tape: tapeOf(record).advanceTo(record.steps),
    ghost,
    resumed,
    serial: serial++,
  };
}

function finish(played: RunRecord): Screen {
  const record: RunRecord = { ...played, ending: played.ending ?? 'quit' };
  const others = runs.latest().filter(({ id }) => id !== record.id);
  const placed = topFive([...others, record], record.lowestLevel).includes(record);
  runs.add(placed ? record : { ...record, inputs: null });
  return { kind: 'ended', record };
}

function openingScreen(): Screen {
  const cutOff = runs.latest().findLast(({ ending }) => !ending);
  return cutOff ? screenFor(cutOff, true) : { kind: 'levels' };
}

export const useLayers = create<LayersState>((set, get) => ({
  screen: { kind: 'levels' },
  open: () => set({ screen: openingScreen() }),
  start: (level) => set({ screen: screenFor(newRecord(freshId(), freshSeed(), level), false) }),
  race: ({ id, seed, firstLevel }) =>
    set({ screen: screenFor(newRecord(freshId(), seed, firstLevel, id), false) }),
  show: (screen) => set({ screen }),

  watch: (record) => {
    const back = get().screen;
    if (back.kind === 'levels' || back.kind === 'ended')
      set({ screen: { kind: 'watching', record, tape: tapeOf(record), back } });
  },

  catchUp: () => {
    const { screen } = get();
    if (screen.kind !== 'playing') return false;
    const stored = runs.get(screen.record.id);
    const erased = !stored && screen.record.steps > 0;
    const overtaken = stored && (stored.steps > screen.record.steps || stored.ending);
    if (!erased && !overtaken) return false;
    set({ screen: stored ? screenFor(stored, true) : { kind: 'levels' } });
    return true;
  },

  save: () => {
    const { screen, catchUp } = get();
    if (screen.kind !== 'playing' || screen.tape.run.step === 0 || catchUp()) return;
    const record = recordOf(screen.record, screen.tape);
    runs.add(record);
    set({ screen: { ...screen, record } });
  },

  end: () => {
    const { screen, catchUp } = get();
    if (screen.kind !== 'playing' || catchUp()) return;
    playSound(screen.tape.run.ending === 'won' ? 'won' : 'lost');
    set({ screen: finish(recordOf(screen.record, screen.tape)) });
  },
}));
