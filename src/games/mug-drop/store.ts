import { create } from 'zustand';
import { appendMove } from '../../core/move-list';
import { isRefusal } from '../../core/result';
import { capitalised } from '../../core/words';
import { announce, type Announcement } from '../../platform/announcement';
import { freshId } from '../../platform/entropy';
import { playSound, type Sound } from '../../platform/sound';
import { describeResult, narrate } from './rules/narration';
import { makeDrop } from './rules/notation';
import { DEFAULT_SETUP, type Drop, dropPiece, opponentOf, type Position } from './rules/position';
import {
  isComputersTurn,
  type Match,
  type MatchSettings,
  newMatch,
  positionsOf,
  resultOf,
  rewound,
} from './rules/record';
import { finishedMatches, matchSlot } from './saves';

const FIRST_SETTINGS: MatchSettings = { setup: DEFAULT_SETUP, computer: { level: 'sailor', side: 'mugs' } };

interface Shown {
  match: Match;
  position: Position;
  message: Announcement;
}

interface MugDropState extends Shown {
  /** Starts a game. One that was under way against the computer counts as resigned. */
  begin: (settings: MatchSettings, moves?: string) => void;
  /** A person's move. */
  drop: (drop: Drop) => void;
  dropForComputer: (drop: Drop) => void;
  /** Undo, redo and trying again: goes to the position after this many drops. */
  goTo: (drops: number) => void;
  resign: () => void;
  markAssisted: () => void;
  say: (text: string) => void;
}

function show(match: Match, lead = ''): Shown {
  const position = positionsOf(match).at(-1)!;
  const text = match.resigned
    ? `${capitalised(match.resigned)} resigned. ${describeResult(opponentOf(match.resigned))}.`
    : narrate(position);
  return { match, position, message: announce(lead + text) };
}

function loadMatch(): Match {
  return matchSlot.load() ?? newMatch(freshId(), FIRST_SETTINGS);
}

/** Whether a person has played in a game that is not over. */
export function isUnderWay({ match, position }: Pick<Shown, 'match' | 'position'>): boolean {
  const computersOpening =
    match.computer?.side === 'cups' && position.hands.mugs.length === match.setup.pieces;
  return !resultOf(match, position) && (match.undone !== '' || (match.moves !== '' && !computersOpening));
}

function soundOf({ match, position }: Shown): Sound {
  const result = resultOf(match, position);
  if (result) return result === 'draw' ? 'question' : result === match.computer?.side ? 'lost' : 'won';
  return position.last?.removed.length ? 'knock' : 'clink';
}

export const useMugDrop = create<MugDropState>((set, get) => {
  function catchUp(): void {
    set(show(loadMatch(), 'Caught up with your latest save. '));
  }
  matchSlot.whenStale(catchUp);

  /** The change is dropped if another tab has moved on. */
  function change(match: Match, lead?: string): void {
    if (matchSlot.isStale()) return catchUp();
    const shown = show(match, lead);
    const result = resultOf(match, shown.position);
    if (result) finishedMatches.add({ ...match, result });
    matchSlot.save(match);
    if (shown.position.last) playSound(soundOf(shown));
    set(shown);
  }

  function refuse(reason: string): void {
    playSound('refused');
    get().say(reason);
  }

  function play(drop: Drop): void {
    const { match, position } = get();
    const next = match.resigned ? { refusal: 'The game is over.' } : dropPiece(position, drop);
    if (isRefusal(next)) return refuse(next.refusal);
    change({ ...match, moves: appendMove(match.moves, makeDrop(drop)), undone: '' });
  }

  return {
    ...show(loadMatch()),

    begin: (settings, moves) => {
      if (isUnderWay(get()) && get().match.computer) get().resign();
      change(newMatch(freshId(), settings, moves));
    },
    drop: (drop) =>
      isComputersTurn(get().match, get().position) ? refuse('Wait for the computer to move.') : play(drop),
    dropForComputer: play,
    goTo: (drops) => {
      const { match, position } = get();
      // A finished game's result stands, so going back into it starts another.
      const id = resultOf(match, position) ? freshId() : match.id;
      const target = rewound({ ...match, id }, drops);
      change(target, target.moves.length < match.moves.length ? 'Taken back. ' : '');
    },
    resign: () => {
      const { match, position } = get();
      if (resultOf(match, position)) refuse('The game is over.');
      else change({ ...match, resigned: match.computer ? opponentOf(match.computer.side) : position.turn });
    },
    markAssisted: () => {
      const { match, position } = get();
      if (match.assisted || resultOf(match, position) || matchSlot.isStale()) return;
      const assisted = { ...match, assisted: true };
      matchSlot.save(assisted);
      set({ match: assisted });
    },
    say: (text) => set({ message: announce(text) }),
  };
});
